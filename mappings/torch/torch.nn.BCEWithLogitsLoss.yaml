api: torch.nn.BCEWithLogitsLoss
description:
  zh: 把 sigmoid 和二分类交叉熵合在一步计算，数值上更稳定。
  en: Sigmoid and binary cross-entropy in one step, which is numerically more stable.
signature: (weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None)
paddle:
  api: paddle.nn.BCEWithLogitsLoss
  signature: (weight=None, reduction='mean', pos_weight=None, name=None)
by_keyword: true
params:
  - torch: weight
    paddle: weight
    note:
      zh: 乘在每个元素的损失上的权重。
      en: A weight on each element's loss.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
  - torch: pos_weight
    paddle: pos_weight
    note:
      zh: 各类别正样本的权重，用来平衡正负样本。
      en: A weight on each class's positive samples, to balance them against the negative ones.
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.BCEWithLogitsLoss(size_average=False)(x, y)
    paddle: result = paddle.nn.BCEWithLogitsLoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.BCEWithLogitsLoss(reduce=False)(x, y)
    paddle: result = paddle.nn.BCEWithLogitsLoss(reduction='none')(x, y)
caveats:
  - shared: bce_with_logits_target_gradient
    if: forward[1].requires_grad
    example:
      setup: |-
        x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
        y.requires_grad_()
        x.requires_grad_()
      torch: |-
        torch.nn.BCEWithLogitsLoss()(x, y).backward()
        result = y.grad
      paddle: |-
        paddle.nn.BCEWithLogitsLoss()(x, y).backward()
        result = y.grad
    fix: {call: as_layer(bce_with_logits_by_formula)}
  - note:
      zh: 目标与分数的类型不同时（如来自 NumPy 的 float64 标签），Paddle 报错。
      en: Where the target's type is not that of the scores, as with float64 labels from NumPy, Paddle raises an error.
    inputs: [mixed]
    example:
      setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5]).double()
      torch: result = torch.nn.BCEWithLogitsLoss()(x, y)
      paddle: result = paddle.nn.BCEWithLogitsLoss()(x, y)
    fix: {call: as_layer(bce_with_logits_by_formula)}
  - shared: layer_of_infinity
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.nn.BCEWithLogitsLoss()(x, y)
      paddle: result = paddle.nn.BCEWithLogitsLoss()(x, y)
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.BCEWithLogitsLoss()(x, x * 0)
      paddle: result = paddle.nn.BCEWithLogitsLoss()(x, x * 0)
