api: torch.nn.MarginRankingLoss
description:
  zh: 成对排序损失，即 `max(0, margin - target * (input1 - input2))`。
  en: Pairwise ranking loss, `max(0, margin - target * (input1 - input2))`.
signature: (margin=0.0, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.MarginRankingLoss
  signature: (margin=0.0, reduction='mean', name=None)
by_keyword: true
params:
  - torch: margin
    paddle: margin
    note:
      zh: 两个分数至少应相差多少。
      en: How far apart the scores should at least be.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: a, b, y = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.5]), torch.tensor([1.0, -1.0])
    torch: result = torch.nn.MarginRankingLoss(size_average=False)(a, b, y)
    paddle: result = paddle.nn.MarginRankingLoss(reduction='sum')(a, b, y)
  - for: [reduce]
    setup: a, b, y = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.5]), torch.tensor([1.0, -1.0])
    torch: result = torch.nn.MarginRankingLoss(reduce=False)(a, b, y)
    paddle: result = paddle.nn.MarginRankingLoss(reduction='none')(a, b, y)
caveats:
  - note:
      zh: 目标是整数时 Paddle 报错；请先用 `astype` 把它转成浮点数。
      en: With an integer target Paddle raises; cast it to a float type first.
    shared: integer_target
    example:
      setup: a, b, y = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.5]), torch.tensor([1, -1])
      torch: result = torch.nn.MarginRankingLoss()(a, b, y)
      paddle: result = paddle.nn.MarginRankingLoss()(a, b, y)
    remedy: result = paddle.nn.MarginRankingLoss()(a, b, y.astype('float32'))
  - shared: hinge_of_nan
    example:
      setup: x, y = torch.tensor([float('nan')]), torch.tensor([-1.0])
      torch: result = torch.nn.MarginRankingLoss()(x, y, y)
      paddle: result = paddle.nn.MarginRankingLoss()(x, y, y)
  - shared: loss_of_0d_input
    example:
      setup: x, y = torch.tensor(0.5), torch.tensor(1.0)
      torch: result = torch.nn.MarginRankingLoss(margin=1.0, reduction='none')(x, y, y)
      paddle: result = paddle.nn.MarginRankingLoss(margin=1.0, reduction='none')(x, y, y)
