api: torch.nn.PoissonNLLLoss
description:
  zh: 目标服从泊松分布时的负对数似然。
  en: The negative log-likelihood of a Poisson-distributed target.
signature: (log_input=True, full=False, size_average=None, eps=1e-08, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.PoissonNLLLoss
  signature: (log_input=True, full=False, epsilon=1e-08, reduction='mean', name=None)
by_keyword: true
params:
  - torch: log_input
    paddle: log_input
    note:
      zh: 输入是否是发生率的对数。
      en: Whether the input is the logarithm of the rate.
  - torch: full
    paddle: full
    note:
      zh: 是否加上 `log(target!)` 的斯特林近似。
      en: Whether Stirling's approximation of `log(target!)` is added.
  - torch: size_average
  - torch: eps
    paddle: epsilon
    note:
      zh: 对发生率取对数前加上的小正数。
      en: A small number added to the rate before its logarithm.
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 1.5]), torch.tensor([1.0, 0.0, 4.0])
    torch: result = torch.nn.PoissonNLLLoss(size_average=False)(x, y)
    paddle: result = paddle.nn.PoissonNLLLoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 1.5]), torch.tensor([1.0, 0.0, 4.0])
    torch: result = torch.nn.PoissonNLLLoss(reduce=False)(x, y)
    paddle: result = paddle.nn.PoissonNLLLoss(reduction='none')(x, y)
caveats:
  - shared: integer_target
    inputs: [mixed, integer]
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.PoissonNLLLoss()(x, y)
      paddle: result = paddle.nn.PoissonNLLLoss()(x, y)
    fix: {result: 'with_matched_target(result, floating=True)'}
  - shared: loss_ranks_differ
    if: forward[0].shape != forward[1].shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.nn.PoissonNLLLoss()(x, y)
      paddle: result = paddle.nn.PoissonNLLLoss()(x, y)
    fix: {result: 'with_matched_target(result, floating=True)'}
