api: torchvision.models.convnext_tiny
description:
  zh: 构建 ConvNeXt-T 模型。
  en: Builds the ConvNeXt-T model.
state: missing
reason:
  zh: '`paddle.vision.models` 没有这个模型。逐层移植它的定义并搬运权重，或到单独安装的 PaddleClas 里找同类的模型。'
  en: '`paddle.vision.models` lacks this model. Port its definition layer by layer and carry the weights over, or look for its like in PaddleClas, which is installed separately.'
