api: torchvision.models.VGG19_Weights.IMAGENET1K_V1
description:
  zh: '`vgg19` 在 ImageNet 上训练的一套权重。'
  en: A set of weights for `vgg19`, trained on ImageNet.
state: missing
reason:
  zh: Paddle 没有权重的枚举，`pretrained=True` 加载的是它自己发布的权重。要保持输出不变，就在 PyTorch 里导出这套权重再搬过来。`transforms()` 要自己写出：把短边双线性缩放到 256，取正中的 224×224，换算到 0 至 1，再按均值 `[0.485, 0.456, 0.406]` 和标准差 `[0.229, 0.224, 0.225]` 归一化。
  en: 'Paddle has no enumerations of weights, and `pretrained=True` loads those that it publishes itself. To keep the outputs, export these weights from PyTorch and carry them over. `transforms()` must be written out: resize the shorter side to 256, bilinearly, crop the middle 224×224, scale to 0 to 1, and normalise with mean `[0.485, 0.456, 0.406]` and standard deviation `[0.229, 0.224, 0.225]`.'
