api: torch.nn.functional.binary_cross_entropy_with_logits
description:
  zh: 把 sigmoid 和二分类交叉熵合在一步计算，数值上更稳定。
  en: Sigmoid and binary cross-entropy in one step, which is numerically more stable.
signature: (input, target, weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None)
paddle:
  api: paddle.nn.functional.binary_cross_entropy_with_logits
  signature: (logit, label, weight=None, reduction='mean', pos_weight=None, name=None)
by_keyword: true
params:
  - torch: input
    paddle: logit
    note:
      zh: 未经 sigmoid 的分数。
      en: The scores before the sigmoid.
  - torch: target
    paddle: label
    note:
      zh: 各元素为正类的真实概率，通常是 0 或 1。
      en: The true probability that each element is positive, usually 0 or 1.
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
    torch: result = torch.nn.functional.binary_cross_entropy_with_logits(x, y, size_average=False)
    paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.nn.functional.binary_cross_entropy_with_logits(x, y, reduce=False)
    paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y, reduction='none')
caveats:
  - shared: bce_with_logits_target_gradient
    if: target.requires_grad
    example:
      setup: |-
        x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
        y.requires_grad_()
        x.requires_grad_()
      torch: |-
        torch.nn.functional.binary_cross_entropy_with_logits(x, y).backward()
        result = y.grad
      paddle: |-
        paddle.nn.functional.binary_cross_entropy_with_logits(x, y).backward()
        result = y.grad
    fix: {call: bce_with_logits_by_formula}
  - note:
      zh: 目标与分数的类型不同时（如来自 NumPy 的 float64 标签），Paddle 报错。
      en: Where the target's type is not that of the scores, as with float64 labels from NumPy, Paddle raises an error.
    inputs: [mixed]
    example:
      setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5]).double()
      torch: result = torch.nn.functional.binary_cross_entropy_with_logits(x, y)
      paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y)
    fix: {call: bce_with_logits_by_formula}
  - shared: layer_of_infinity
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.nn.functional.binary_cross_entropy_with_logits(x, y)
      paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y)
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.functional.binary_cross_entropy_with_logits(x, x * 0)
      paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, x * 0)
