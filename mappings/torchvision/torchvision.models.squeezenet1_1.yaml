api: torchvision.models.squeezenet1_1
description:
  zh: 构建 SqueezeNet 1.1，用于图像分类。
  en: Builds SqueezeNet 1.1 for image classification.
signature: (*, weights=None, progress=True, **kwargs)
paddle:
  api: paddle.vision.models.squeezenet1_1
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

      model = torchvision.models.squeezenet1_1(weights='DEFAULT')
    paddle: model = paddle.vision.models.squeezenet1_1(pretrained=True)
    skip:
      zh: 需要网络。
      en: Needs a network.
caveats:
  - inputs: [saved-or-loaded]
    note:
      zh: 加载 torchvision 的权重时，Paddle 的同名模型给出别的输出：两者的池化和 dropout 不同。要保持输出不变，就照 torchvision 的结构自己搭建。
      en: 'With torchvision’s weights, Paddle’s model gives other outputs: the two pool and drop out differently. To keep the outputs, build torchvision’s structure yourself.'
    example:
      setup: x = torch.randn(1, 3, 64, 64)
      torch: |-
        import torchvision

        model = torchvision.models.squeezenet1_1(num_classes=4).eval()
        rng = np.random.default_rng(0)
        for name, weight in model.named_parameters():
            if weight.ndim > 1:
                values = rng.standard_normal(weight.shape, 'float32')
                weight.data = torch.from_numpy(values / values[0].size ** 0.5)
            elif name.endswith('bias'):
                weight.data.fill_(0.1)
        result = model(x)
      paddle: |-
        model = paddle.vision.models.squeezenet1_1(num_classes=4)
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
  - shared: image_other_weights
    note:
      zh: 要求预训练权重时，Paddle 下载的是它自己发布的那一套，不保证与 torchvision 的相同。请重新评估模型的精度。
      en: Asked for pretrained weights, Paddle downloads the set that it publishes, which need not be torchvision’s. Measure the model’s accuracy again.
    example:
      torch: |-
        import torchvision

        model = torchvision.models.squeezenet1_1(weights='DEFAULT')
      paddle: model = paddle.vision.models.squeezenet1_1(pretrained=True)
      skip:
        zh: 需要网络。
        en: Needs a network.
  - shared: image_model_initialisation
    note:
      zh: 从头训练时，两边初始权重的尺度不同，收敛过程可能因此不同。请重新检查学习率是否合适。
      en: Training from scratch, the two models start from weights of different scales, and may converge differently. Check again that the learning rate suits.
