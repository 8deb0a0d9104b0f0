api: torchvision.models.ResNeXt50_32X4D_Weights.DEFAULT
description:
  zh: '`resnext50_32x4d` 默认的预训练权重。'
  en: The default pretrained weights for `resnext50_32x4d`.
state: missing
reason:
  zh: Paddle 没有权重的枚举，`pretrained=True` 加载的是它自己发布的权重。要保持输出不变，就在 PyTorch 里导出这套权重再搬过来；`transforms()` 的预处理要自己写出。
  en: Paddle has no enumerations of weights, and `pretrained=True` loads those that it publishes itself. To keep the outputs, export these weights from PyTorch and carry them over. Write out the preprocessing of `transforms()` yourself.
