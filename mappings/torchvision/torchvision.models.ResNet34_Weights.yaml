api: torchvision.models.ResNet34_Weights
description:
  zh: '`resnet34` 的各套预训练权重。'
  en: The sets of pretrained weights for `resnet34`.
state: missing
reason:
  zh: Paddle 没有权重的枚举，`pretrained=True` 加载的是它自己发布的权重。要保持输出不变，就在 PyTorch 里导出这套权重再搬过来；`transforms()` 的预处理要自己写出。
  en: Paddle has no enumerations of weights, and `pretrained=True` loads those that it publishes itself. To keep the outputs, export these weights from PyTorch and carry them over. Write out the preprocessing of `transforms()` yourself.
