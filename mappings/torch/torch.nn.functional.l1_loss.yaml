api: torch.nn.functional.l1_loss
description:
  zh: 绝对误差：预测值与真实值之差的绝对值。
  en: Absolute error between prediction and truth.
signature: (input, target, size_average=None, reduce=None, reduction='mean', weight=None)
paddle:
  api: paddle.nn.functional.l1_loss
  signature: (input, label, reduction='mean', name=None)
recipe: paddle.nn.functional.l1_loss(input, target, reduction=reduction) if weight is None else (paddle.nn.functional.l1_loss(input, target, 'none') * weight).sum() / weight.sum() if reduction == 'mean' else (paddle.nn.functional.l1_loss(input, target, 'none') * weight).sum() if reduction == 'sum' else paddle.nn.functional.l1_loss(input, target, 'none') * weight
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 模型的预测值。
      en: The model's predictions.
  - torch: target
    paddle: label
    note:
      zh: 希望预测到的真实值。
      en: The true values to be predicted.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
  - torch: weight
    action: rewrite
    note:
      zh: 乘在每个元素的损失上的权重。
      en: A weight on each element's loss.
examples:
  - for: [weight]
    note:
      zh: 取平均时除以权重之和，而不是元素个数。
      en: The mean divides by the sum of the weights, not by the number of elements.
    setup: |-
      x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      weight = torch.tensor([1.0, 2.0, 0.5])
    torch: result = torch.nn.functional.l1_loss(x, y, weight=weight)
    paddle: result = (paddle.nn.functional.l1_loss(x, y, reduction='none') * weight).sum() / weight.sum()
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.functional.l1_loss(x, y, size_average=False)
    paddle: result = paddle.nn.functional.l1_loss(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.functional.l1_loss(x, y, reduce=False)
    paddle: result = paddle.nn.functional.l1_loss(x, y, reduction='none')
caveats:
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.functional.l1_loss(x, y)
      paddle: result = paddle.nn.functional.l1_loss(x, y)
    fix: {call: with_matched_target(callee)}
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.functional.l1_loss(x, x * 0)
      paddle: result = paddle.nn.functional.l1_loss(x, x * 0)
