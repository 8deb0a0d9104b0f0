api: torch.nn.SmoothL1Loss
description:
  zh: 平滑 L1 损失：误差 `d` 较小时取 `0.5 * d ** 2 / beta`，较大时取 `abs(d) - 0.5 * beta`。
  en: 'Smooth L1 loss: `0.5 * d ** 2 / beta` for a small error `d`, and `abs(d) - 0.5 * beta` for a large one.'
signature: (size_average=None, reduce=None, reduction='mean', beta=1.0)
paddle:
  api: paddle.nn.SmoothL1Loss
  signature: (reduction='mean', delta=1.0, is_huber=True, name=None)
by_keyword: true
params:
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
  - torch: beta
    paddle: delta
    note:
      zh: 误差小于它时用平方项，否则用绝对值。
      en: Errors below this are squared, and larger ones taken linearly.
  - paddle: is_huber
    note:
      zh: 为 `True` 时是 Huber 损失；为 `False` 时再除以 `delta`，得到平滑 L1 损失。
      en: '`True` gives the Huber loss; `False` divides it by `delta`, which gives the smooth L1 loss.'
    set: 'False'
examples:
  - setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.SmoothL1Loss(beta=0.5)(x, y)
    paddle: result = paddle.nn.SmoothL1Loss(delta=0.5, is_huber=False)(x, y)
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.SmoothL1Loss(size_average=False)(x, y)
    paddle: result = paddle.nn.SmoothL1Loss(reduction='sum', is_huber=False)(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.SmoothL1Loss(reduce=False)(x, y)
    paddle: result = paddle.nn.SmoothL1Loss(reduction='none', is_huber=False)(x, y)
older:
  - paddle:
      api: paddle.nn.SmoothL1Loss
      signature: (reduction='mean', delta=1.0, name=None)
    params:
      - torch: beta
        paddle: delta
        convert: 1.0 if beta == 1 else ...
caveats:
  - note:
      zh: '`beta` 不为 1 时，Paddle 默认计算的 Huber 损失是 PyTorch 结果的 `beta` 倍，且不报错。请传入 `is_huber=False`。'
      en: With a `beta` other than 1, the Huber loss that Paddle computes by default is `beta` times PyTorch's result, with no error. Pass `is_huber=False`.
    if: beta not in (0, 1)
    example:
      setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      torch: result = torch.nn.SmoothL1Loss(beta=0.5)(x, y)
      paddle: result = paddle.nn.SmoothL1Loss(delta=0.5)(x, y)
    avoided: true
  - note:
      zh: '`beta=0` 在 PyTorch 中就是 L1 损失，Paddle 则因除以零得到 NaN。'
      en: With `beta=0` PyTorch gives the L1 loss, while Paddle divides by zero and gives NaN.
    if: beta == 0
    example:
      setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
      torch: result = torch.nn.SmoothL1Loss(beta=0.0)(x, y)
      paddle: result = paddle.nn.SmoothL1Loss(delta=0.0, is_huber=False)(x, y)
    fix: {arguments: {beta: 1e-30}}
  - shared: loss_ranks_differ
    note:
      zh: 预测值与目标的形状不同时，Paddle 不做广播而是报错；先用 `broadcast_to` 把两者扩展成同一形状。
      en: Where the prediction and the target differ in shape, Paddle raises and does not broadcast; expand the target with `broadcast_to` first.
    if: forward[0].shape != forward[1].shape
    example:
      setup: x, y = torch.ones(2, 3), torch.zeros(3)
      torch: result = torch.nn.SmoothL1Loss()(x, y)
      paddle: result = paddle.nn.SmoothL1Loss(is_huber=False)(x, y)
    remedy: result = paddle.nn.SmoothL1Loss(is_huber=False)(x, y.broadcast_to(x.shape))
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.SmoothL1Loss()(x, y)
      paddle: result = paddle.nn.SmoothL1Loss(is_huber=False)(x, y)
    fix: {result: with_matched_target(result)}
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.SmoothL1Loss()(x, x * 0)
      paddle: result = paddle.nn.SmoothL1Loss()(x, x * 0)
