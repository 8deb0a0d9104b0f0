api: torchvision.models.alexnet
description:
  zh: 构建 AlexNet，用于图像分类。
  en: Builds AlexNet for image classification.
signature: (*, weights=None, progress=True, **kwargs)
paddle:
  api: paddle.vision.models.alexnet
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

      model = torchvision.models.alexnet(weights='DEFAULT')
    paddle: model = paddle.vision.models.alexnet(pretrained=True)
    skip:
      zh: 需要网络。
      en: Needs a network.
caveats:
  - inputs: [saved-or-loaded]
    note:
      zh: 推理时，Paddle 的两个 dropout 层各把激活值减半，同样的权重得到别的输出。请把私有属性 `model._drop1` 和 `model._drop2` 的 `mode` 设为 `'upscale_in_train'`。另外，Paddle 的模型只接受 224×224 左右的输入。
      en: In evaluation, each of Paddle’s two dropout layers halves its input, so equal weights give other outputs. Set the `mode` of the private `model._drop1` and `model._drop2` to `'upscale_in_train'`. Paddle’s model also takes only inputs of about 224×224.
    example:
      setup: x = torch.randn(1, 3, 224, 224)
      torch: |-
        import torchvision

        model = torchvision.models.alexnet(num_classes=4).eval()
        rng = np.random.default_rng(0)
        for name, weight in model.named_parameters():
            if weight.ndim > 1:
                values = rng.standard_normal(weight.shape, 'float32')
                weight.data = torch.from_numpy(values / values[0].size ** 0.5)
            elif name.endswith('bias'):
                weight.data.fill_(0.1)
        result = model(x)
      paddle: |-
        model = paddle.vision.models.alexnet(num_classes=4)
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
    remedy: |-
      model = paddle.vision.models.alexnet(num_classes=4)
      model._drop1.mode = model._drop2.mode = 'upscale_in_train'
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
    example:
      torch: |-
        import torchvision

        model = torchvision.models.alexnet(weights='DEFAULT')
      paddle: model = paddle.vision.models.alexnet(pretrained=True)
      skip:
        zh: 需要网络。
        en: Needs a network.
  - shared: image_model_keys
  - shared: image_model_initialisation
