api: torch.nn.LinearCrossEntropyLoss
description:
  zh: 自带输出投影的交叉熵损失层。
  en: A cross-entropy loss that holds its own output projection.
signature: (in_features, num_classes, *, out_features=(), bias=False, device=None, dtype=None, reduction='mean', weight=None, ignore_index=None, label_smoothing=0.0, options=None)
examples:
  - note:
      zh: Paddle 的 `cross_entropy` 取平均时会把标签为 `-100` 的样本也算进分母，所以这里自己求平均。
      en: Paddle’s `cross_entropy` counts samples labelled `-100` in the mean’s denominator, so the mean is taken by hand.
    setup: |-
      weight = np.float32(np.random.rand(5, 4) - 0.5)
      x, labels = torch.randn(3, 4), torch.tensor([0, -100, 2])
    torch: |-
      source = torch.nn.LinearCrossEntropyLoss(4, 5)
      source.linear.weight.data = torch.tensor(weight)
      result = source(x, labels)
    paddle: |-
      linear = paddle.compat.nn.Linear(4, 5, bias=False)
      linear.weight.set_value(weight)
      logits = linear(x)
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      losses = paddle.nn.functional.nll_loss(log_probs, labels, reduction='none')
      result = losses.sum() / (labels != -100).sum().astype('float32')
caveats:
  - shared: linear_initialisation
    example:
      torch: |-
        source = torch.nn.LinearCrossEntropyLoss(1024, 4)
        result = round(float(source.linear.weight.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.compat.nn.Linear(1024, 4, bias=False)
        layer.reset_parameters()  # as the constructor does
        result = round(float(layer.weight.detach().abs().max()), 2)
    remedy: |-
      layer = paddle.compat.nn.Linear(1024, 4, bias=False)
      bound = layer.in_features ** -0.5
      paddle.nn.init.uniform_(layer.weight, -bound, bound)
      result = round(float(layer.weight.detach().abs().max()), 2)
