api: torch.nn.functional.huber_loss
description:
  zh: Huber 损失：小误差取 `0.5 * d ** 2`，大误差取 `delta * (abs(d) - 0.5 * delta)`。
  en: 'Huber loss: `0.5 * d ** 2` for small errors and `delta * (abs(d) - 0.5 * delta)` for large ones.'
signature: (input, target, reduction='mean', delta=1.0, weight=None)
paddle:
  api: paddle.nn.functional.smooth_l1_loss
  signature: (input, label, reduction='mean', delta=1.0, is_huber=True, name=None)
recipe: paddle.nn.functional.smooth_l1_loss(input, target, reduction=reduction, delta=delta) if weight is None else (paddle.nn.functional.smooth_l1_loss(input, target, 'none', delta) * weight).mean() if reduction == 'mean' else (paddle.nn.functional.smooth_l1_loss(input, target, 'none', delta) * weight).sum() if reduction == 'sum' else paddle.nn.functional.smooth_l1_loss(input, target, 'none', delta) * weight
prose:
  zh: Paddle 的 `smooth_l1_loss` 虽然名字不同，默认计算的正是 Huber 损失。
  en: Despite its name, Paddle’s `smooth_l1_loss` computes the Huber loss by default.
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
  - torch: reduction
    paddle: reduction
  - torch: delta
    paddle: delta
    note:
      zh: 误差小于它时用平方项，否则按线性增长。
      en: Errors below this are squared, and larger ones grow linearly.
  - torch: weight
    action: rewrite
    note:
      zh: 乘在每个元素的损失上的权重。
      en: A weight on each element's loss.
  - paddle: is_huber
    note:
      zh: 为 `True` 时是 Huber 损失；为 `False` 时再除以 `delta`，得到平滑 L1 损失。
      en: '`True` gives the Huber loss; `False` divides it by `delta`, which gives the smooth L1 loss.'
examples:
  - setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.functional.huber_loss(x, y, delta=0.5)
    paddle: result = paddle.nn.functional.smooth_l1_loss(x, y, delta=0.5)
  - for: [weight]
    setup: |-
      x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      weight = torch.tensor([1.0, 2.0, 0.5])
    torch: result = torch.nn.functional.huber_loss(x, y, weight=weight)
    paddle: result = (paddle.nn.functional.smooth_l1_loss(x, y, reduction='none') * weight).mean()
caveats:
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    example:
      setup: x, y = torch.ones(2, 3), torch.zeros(3)
      torch: result = torch.nn.functional.huber_loss(x, y)
      paddle: result = paddle.nn.functional.smooth_l1_loss(x, y)
    fix: {call: 'with_matched_target(callee, keep_dtype=True)'}
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.functional.huber_loss(x, y)
      paddle: result = paddle.nn.functional.smooth_l1_loss(x, y)
    fix: {call: 'with_matched_target(callee, keep_dtype=True)'}
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.functional.huber_loss(x, x * 0)
      paddle: result = paddle.nn.functional.smooth_l1_loss(x, x * 0)
