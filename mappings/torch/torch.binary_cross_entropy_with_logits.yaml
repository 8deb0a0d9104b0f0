api: torch.binary_cross_entropy_with_logits
description:
  zh: 把 sigmoid 和二分类交叉熵合在一步计算，数值上更稳定。
  en: Sigmoid and binary cross-entropy in one step, which is numerically more stable.
signature: (input, target, weight=None, pos_weight=None, reduction=0)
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
      en: A weight on each element’s loss.
  - torch: pos_weight
    paddle: pos_weight
    note:
      zh: 各类别正样本的权重，用来平衡正负样本。
      en: A weight on each class’s positive samples, to balance them against the negative ones.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0 不汇总，1 取平均，2 求和。PyTorch 的类型存根把默认值写成 1，实际是 0。
      en: 'The reduction as a number: 0 for none, 1 for the mean, 2 for the sum. The type stubs of PyTorch give the default as 1, but it is 0.'
    set: "'none'"
    convert: ('none', 'mean', 'sum')[reduction]
examples:
  - for: [reduction]
    setup: x, y = torch.tensor([0.8, 0.3, 0.6]), torch.tensor([1.0, 0.0, 0.5])
    torch: result = torch.binary_cross_entropy_with_logits(x, y, reduction=2)
    paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y, reduction='sum')
caveats:
  - shared: bce_with_logits_target_gradient
    if: target.requires_grad
    example:
      setup: |-
        x = torch.tensor([-0.8, -0.3, -1.6])
        target = torch.tensor([0.2, 0.3, 0.5], requires_grad=True)
      torch: |-
        loss = torch.binary_cross_entropy_with_logits(x, target, reduction=0)
        loss.sum().backward()
        result = loss, target.grad
      paddle: |-
        loss = paddle.nn.functional.binary_cross_entropy_with_logits(x, target, reduction='none')
        loss.sum().backward()
        result = loss, target.grad
    fix: {call: bce_with_logits_by_formula}
  - note:
      zh: 目标与分数的数据类型不同时 Paddle 会报错，例如来自 NumPy 的 float64 标签。
      en: When the target has another dtype than the scores, as float64 labels from NumPy do, Paddle raises.
    inputs: [mixed]
    example:
      setup: x, y = torch.tensor([0.5, -1.0]), torch.tensor([1.0, 0.0], dtype=torch.float64)
      torch: torch.binary_cross_entropy_with_logits(x, y, reduction=1).float()
      paddle: paddle.nn.functional.binary_cross_entropy_with_logits(x, y)
    fix: {call: bce_with_logits_by_formula}
  - shared: layer_of_infinity
    example:
      setup: x, y = torch.tensor([[float('inf')]]), torch.tensor([[0.9]])
      torch: result = torch.binary_cross_entropy_with_logits(x, y)
      paddle: result = paddle.nn.functional.binary_cross_entropy_with_logits(x, y, reduction='none')
