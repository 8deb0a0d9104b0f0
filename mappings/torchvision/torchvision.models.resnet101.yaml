api: torchvision.models.resnet101
description:
  zh: 构建 101 层的残差网络，用于图像分类。
  en: Builds the 101-layer residual network for image classification.
signature: (*, weights=None, progress=True, **kwargs)
paddle:
  api: paddle.vision.models.resnet101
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
examples:
  - for: [weights]
    title:
      zh: 加载预训练权重
      en: Loading pretrained weights
    torch: |-
      import torchvision

      model = torchvision.models.resnet101(weights='DEFAULT')
    paddle: model = paddle.vision.models.resnet101(pretrained=True)
    skip:
      zh: 需要网络。
      en: Needs a network.
  - setup: x = torch.randn(1, 3, 64, 64)
    torch: |-
      import torchvision

      model = torchvision.models.resnet101(num_classes=4).eval()
      rng = np.random.default_rng(0)
      for name, weight in model.named_parameters():
          if weight.ndim > 1:
              values = rng.standard_normal(weight.shape, 'float32')
              weight.data = torch.from_numpy(values / values[0].size ** 0.5)
          elif name.endswith('bias'):
              weight.data.fill_(0.1)
      result = model(x)
    paddle: |-
      model = paddle.vision.models.resnet101(num_classes=4)
      model.eval()
      rng = np.random.default_rng(0)
      for name, weight in model.named_parameters():
          if weight.ndim > 1:
              values = rng.standard_normal(weight.shape[::-1] if weight.ndim == 2 else weight.shape, 'float32')
              values = values / values[0].size ** 0.5
              weight.set_value(values.T.copy() if weight.ndim == 2 else values)
          elif name.endswith('bias'):
              weight.set_value(paddle.full_like(weight, 0.1))
      result = model(x)
    title:
      zh: 权重相同时输出相同
      en: Equal outputs from equal weights
caveats:
  - shared: image_other_weights
    example:
      torch: |-
        import torchvision

        model = torchvision.models.resnet101(weights='DEFAULT')
      paddle: model = paddle.vision.models.resnet101(pretrained=True)
      skip:
        zh: 需要网络。
        en: Needs a network.
  - shared: image_model_keys
  - shared: image_model_statistics
  - shared: image_model_initialisation
