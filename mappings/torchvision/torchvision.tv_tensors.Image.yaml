api: torchvision.tv_tensors.Image
description:
  zh: 标明是图像的张量。
  en: A tensor that is tagged as an image.
state: missing
reason:
  zh: Paddle 的张量不带类别。直接使用普通张量，并只把图像交给变换。
  en: Paddle’s tensors carry no tag. Use a plain tensor, and hand the transforms only images.
