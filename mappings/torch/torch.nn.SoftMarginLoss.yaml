api: torch.nn.SoftMarginLoss
description:
  zh: 二分类的 logistic 损失，即 `log(1 + exp(-target * input))`。
  en: The two-class logistic loss, `log(1 + exp(-target * input))`.
signature: (size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.SoftMarginLoss
  signature: (reduction='mean', name=None)
by_keyword: true
params:
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.SoftMarginLoss(size_average=False)(x, y)
    paddle: result = paddle.nn.SoftMarginLoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.SoftMarginLoss(reduce=False)(x, y)
    paddle: result = paddle.nn.SoftMarginLoss(reduction='none')(x, y)
caveats:
  - shared: loss_ranks_differ
    if: forward[0].shape != forward[1].shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.nn.SoftMarginLoss()(x, y)
      paddle: result = paddle.nn.SoftMarginLoss()(x, y)
    fix: {result: with_matched_target(result)}
