api: torch.poisson_nll_loss
description:
  zh: 目标服从泊松分布时的负对数似然。
  en: The negative log-likelihood of a Poisson-distributed target.
signature: (input, target, log_input, full, eps, reduction)
paddle:
  api: paddle.nn.functional.poisson_nll_loss
  signature: (input, label, log_input=True, full=False, epsilon=1e-08, reduction='mean', name=None)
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
      en: Whether Stirling’s approximation of `log(target!)` is added.
  - torch: eps
    paddle: epsilon
    note:
      zh: 对发生率取对数前加上的小正数。
      en: A small number added to the rate before its logarithm.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0 不汇总，1 取平均，2 求和。
      en: 'The reduction as a number: 0 for none, 1 for the mean, 2 for the sum.'
    convert: ('none', 'mean', 'sum')[reduction]
examples:
  - for: [reduction]
    setup: x, y = torch.tensor([0.5, -1.0, 1.5]), torch.tensor([1.0, 0.0, 4.0])
    torch: result = torch.poisson_nll_loss(x, y, log_input=True, full=False, eps=1e-8, reduction=2)
    paddle: result = paddle.nn.functional.poisson_nll_loss(x, y, log_input=True, full=False, epsilon=1e-8, reduction='sum')
probe:
  inputs:
    log_input: 'True'
    full: 'False'
    eps: 1e-08
    reduction: '1'
caveats:
  - shared: integer_target
    inputs: [mixed, integer]
    example:
      setup: x, target = torch.tensor([0.2, 0.9]), torch.tensor([1, 3])
      torch: result = torch.poisson_nll_loss(x, target, True, False, 1e-8, 1)
      paddle: result = F.poisson_nll_loss(x, target)
    fix: {call: 'with_matched_target(callee, floating=True)'}
  - shared: loss_ranks_differ
    if: input.shape != target.shape
    markdown: false
    example:
      setup: x, y = torch.ones(1, 2, 2), torch.ones(2, 2)
      torch: result = torch.poisson_nll_loss(x, y, True, False, 1e-08, 1)
      paddle: result = paddle.nn.functional.poisson_nll_loss(x, y)
    fix: {call: 'with_matched_target(callee, floating=True)'}
