api: torchvision.tv_tensors.TVTensor
description:
  zh: 各种带类别的张量的基类。
  en: The base class of the tagged tensors.
state: missing
reason:
  zh: Paddle 的张量不带类别。直接使用普通张量，并只把图像交给变换。
  en: Paddle’s tensors carry no tag. Use a plain tensor, and hand the transforms only images.
