api: torch.nn.HuberLoss
description:
  zh: Huber 损失：小误差取 `0.5 * d ** 2`，大误差取 `delta * (abs(d) - 0.5 * delta)`。
  en: 'Huber loss: `0.5 * d ** 2` for small errors and `delta * (abs(d) - 0.5 * delta)` for large ones.'
signature: (reduction='mean', delta=1.0)
paddle:
  api: paddle.nn.HuberLoss
  signature: (reduction='mean', delta=1.0, is_huber=True, name=None)
params:
  - torch: reduction
    paddle: reduction
  - torch: delta
    paddle: delta
    note:
      zh: 误差小于它时用平方项，否则按线性增长。
      en: Errors below this are squared, and larger ones grow linearly.
  - paddle: is_huber
    note:
      zh: 为 `True` 时是 Huber 损失；为 `False` 时再除以 `delta`，得到平滑 L1 损失。
      en: '`True` gives the Huber loss; `False` divides it by `delta`, which gives the smooth L1 loss.'
examples:
  - setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.HuberLoss(delta=0.5)(x, y)
    paddle: result = paddle.nn.HuberLoss(delta=0.5)(x, y)
older:
  - paddle:
      api: paddle.nn.SmoothL1Loss
      signature: (reduction='mean', delta=1.0, name=None)
caveats:
  - shared: loss_ranks_differ
    if: forward[0].shape != forward[1].shape
    example:
      setup: x, y = torch.ones(2, 3), torch.zeros(3)
      torch: result = torch.nn.HuberLoss()(x, y)
      paddle: result = paddle.nn.HuberLoss()(x, y)
    fix: {result: 'with_matched_target(result, keep_dtype=True)'}
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.HuberLoss()(x, y)
      paddle: result = paddle.nn.HuberLoss()(x, y)
    fix: {result: 'with_matched_target(result, keep_dtype=True)'}
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.HuberLoss()(x, x * 0)
      paddle: result = paddle.nn.SmoothL1Loss()(x, x * 0)
