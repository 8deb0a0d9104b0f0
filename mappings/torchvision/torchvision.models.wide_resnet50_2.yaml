api: torchvision.models.wide_resnet50_2
description:
  zh: 构建加宽一倍的 50 层残差网络，用于图像分类。
  en: Builds the 50-layer residual network of double width for image classification.
signature: (*, weights=None, progress=True, **kwargs)
paddle:
  api: paddle.vision.models.wide_resnet50_2
  signature: (pretrained=False, **kwargs)
by_keyword: true
params:
  - torch: weights
    paddle: pretrained
    note:
      zh: 加载哪一套预训练权重；Paddle 只能选择是否加载。
      en: Which pretrained weights to load. Paddle only chooses whether to load any.
    convert: weights is not None
  - torch: progress
    note:
      zh: 下载权重时是否显示进度条。
      en: Whether to show a progress bar while downloading.
    action: drop
  - torch: '**kwargs'
    paddle: '**kwargs'
    note:
      zh: 传给模型类的参数；两边都接受 `num_classes`，其余多不通用。
      en: Arguments for the model's class. Both take `num_classes`; most others do not carry over.
probe:
  skip:
    zh: 所需内存超过上限。
    en: Needs more memory than a run may take.
examples:
  - for: [weights]
    title:
      zh: 加载预训练权重
      en: Loading pretrained weights
    torch: |-
      import torchvision

      model = torchvision.models.wide_resnet50_2(weights='DEFAULT')
    paddle: model = paddle.vision.models.wide_resnet50_2(pretrained=True)
    skip:
      zh: 需要网络。
      en: Needs a network.
  - torch: |-
      import torchvision

      model = torchvision.models.wide_resnet50_2(num_classes=4)
    paddle: model = paddle.vision.models.wide_resnet50_2(num_classes=4)
    skip:
      zh: 所需内存超过一个示例的上限。
      en: Needs more memory than an example may take.
caveats:
  - shared: image_other_weights
    example:
      torch: |-
        import torchvision

        model = torchvision.models.wide_resnet50_2(weights='DEFAULT')
      paddle: model = paddle.vision.models.wide_resnet50_2(pretrained=True)
      skip:
        zh: 需要网络。
        en: Needs a network.
  - shared: image_model_keys
  - shared: image_model_statistics
  - shared: image_model_initialisation
