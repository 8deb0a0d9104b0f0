api: torch.nn.MSELoss
description:
  zh: 均方误差：预测值与真实值之差的平方。
  en: 'Mean squared error: the square of prediction minus truth.'
signature: (size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.MSELoss
  signature: (reduction='mean')
by_keyword: true
params:
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.MSELoss(size_average=False)(x, y)
    paddle: result = paddle.nn.MSELoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, 0.5])
    torch: result = torch.nn.MSELoss(reduce=False)(x, y)
    paddle: result = paddle.nn.MSELoss(reduction='none')(x, y)
caveats:
  - shared: integer_target
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.MSELoss()(x, y)
      paddle: result = paddle.nn.MSELoss()(x, y)
    fix: {result: with_matched_target(result)}
