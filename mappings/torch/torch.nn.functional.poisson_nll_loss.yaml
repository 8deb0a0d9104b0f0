api: torch.nn.functional.poisson_nll_loss
description:
  zh: 目标服从泊松分布时的负对数似然。
  en: The negative log-likelihood of a Poisson-distributed target.
signature: (input, target, log_input=True, full=False, size_average=None, eps=1e-08, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.poisson_nll_loss
  signature: (input, label, log_input=True, full=False, epsilon=1e-08, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input
    paddle: input
    note:
      zh: 预测的发生率，或它的对数。
      en: The predicted rate, or its logarithm.
  - torch: target
    paddle: label
    note:
      zh: 观测到的计数。
      en: The observed counts.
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
    torch: result = torch.nn.functional.poisson_nll_loss(x, y, size_average=False)
    paddle: result = paddle.nn.functional.poisson_nll_loss(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 1.5]), torch.tensor([1.0, 0.0, 4.0])
    torch: result = torch.nn.functional.poisson_nll_loss(x, y, reduce=False)
    paddle: result = paddle.nn.functional.poisson_nll_loss(x, y, reduction='none')
caveats:
  - shared: integer_target
    inputs: [mixed, integer]
    example:
      setup: x, y = torch.tensor([0.5, 2.0]), torch.tensor([1, 0])
      torch: result = torch.nn.functional.poisson_nll_loss(x, y)
      paddle: result = paddle.nn.functional.poisson_nll_loss(x, y)
    fix: {call: 'with_matched_target(callee, floating=True)'}
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.nn.functional.poisson_nll_loss(x, y)
      paddle: result = paddle.nn.functional.poisson_nll_loss(x, y)
    fix: {call: 'with_matched_target(callee, floating=True)'}
