api: torch.nn.L1Loss
description:
  zh: 绝对误差：预测值与真实值之差的绝对值。
  en: Absolute error between prediction and truth.
signature: (size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.L1Loss
  signature: (reduction='mean', name=None)
by_keyword: true
params:
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.L1Loss(size_average=False)(x, y)
    paddle: result = paddle.nn.L1Loss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.L1Loss(reduce=False)(x, y)
    paddle: result = paddle.nn.L1Loss(reduction='none')(x, y)
caveats:
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.L1Loss()(x, y)
      paddle: result = paddle.nn.L1Loss()(x, y)
    fix: {result: with_matched_target(result)}
  - shared: long_total_drifts
    when: {device: cpu}
    if: reduction != 'none'
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.nn.L1Loss()(x, x * 0)
      paddle: result = paddle.nn.L1Loss()(x, x * 0)
