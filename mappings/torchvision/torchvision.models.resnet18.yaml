api: torchvision.models.resnet18
description:
  zh: 构建 18 层的残差网络，用于图像分类。
  en: Builds the 18-layer residual network for image classification.
signature: (*, weights=None, progress=True, **kwargs)
paddle:
  api: paddle.vision.models.resnet18
  signature: (pretrained=False, **kwargs)
params:
  - torch: weights
    paddle: pretrained
    note:
      zh: 加载哪一套预训练权重；Paddle 只能选择是否加载它自己发布的那一套。
      en: Which pretrained weights to load. Paddle only chooses whether to load the one set that it publishes.
    convert: weights is not None
  - torch: progress
    action: drop
    note:
      zh: 下载权重时是否显示进度条。
      en: Whether to show a progress bar while downloading.
  - torch: '**kwargs'
    paddle: '**kwargs'
    note:
      zh: 传给 `ResNet` 的参数，如 `num_classes`。
      en: Arguments for `ResNet`, such as `num_classes`.
examples:
  - for: [weights]
    torch: |-
      import torchvision

      model = torchvision.models.resnet18(weights='IMAGENET1K_V1')
    paddle: model = paddle.vision.models.resnet18(pretrained=True)
    skip:
      zh: 需要网络。
      en: Needs a network.
caveats:
  - note:
      zh: 搬运 torchvision 的权重时，要转置 `fc.weight`，并把 `running_mean` 和 `running_var` 改名为 `_mean` 和 `_variance`。
      en: To carry torchvision's weights over, transpose `fc.weight`, and rename `running_mean` and `running_var` to `_mean` and `_variance`.
