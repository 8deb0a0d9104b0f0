api: torch.Tensor.cov
description:
  zh: 求各变量之间的协方差矩阵。
  en: The covariance matrix of the variables.
signature: (*, correction=1, fweights=None, aweights=None)
paddle:
  api: paddle.Tensor.cov
  signature: (rowvar=True, ddof=True, fweights=None, aweights=None, name=None)
params:
  - torch: correction
    paddle: ddof
    same_default: true
    note:
      zh: 分母取样本数减去该值：1 是无偏估计，0 是总体的统计量。
      en: 'Subtracted from the sample size in the divisor: 1 is the unbiased estimate, 0 the population value.'
  - torch: fweights
    paddle: fweights
    note:
      zh: 每次观测重复的次数，须为整数。
      en: How many times each observation is repeated; integers.
  - torch: aweights
    paddle: aweights
    note:
      zh: 每次观测的相对权重。
      en: The relative weight of each observation.
  - paddle: rowvar
    note:
      zh: 为 `True` 时每行是一个变量，否则每列是一个变量。
      en: With `True` each row is a variable; otherwise each column is.
examples:
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.cov(correction=0)
    paddle: result = x.cov(ddof=False)
caveats:
  - note:
      zh: 给出 `aweights` 且 `correction` 不是 0 或 1 时，Paddle 把它当作 1，结果不同且不报错。
      en: With `aweights` and a `correction` other than 0 or 1, Paddle takes it as 1 and silently gives other values.
    if: "'aweights' in passed and correction not in (0, 1)"
    example:
      setup: |-
        x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        fweights = torch.tensor([1, 2, 1, 3])
        aweights = torch.tensor([0.2, 0.5, 1.0, 0.7])
      torch: result = x.cov(correction=2, fweights=fweights, aweights=aweights)
      paddle: result = x.cov(ddof=2, fweights=fweights, aweights=aweights)
    fix:
      call: cov_with_correction
  - shared: integer_statistics
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = x.cov()
      paddle: result = x.cov()
    fix:
      arguments:
        input: promoted(input, 1.0)
  - shared: non_finite_spread
    example:
      torch: torch.tensor([[float('inf'), 0.8], [0.7, 0.6]]).cov()
      paddle: paddle.to_tensor([[float('inf'), 0.8], [0.7, 0.6]]).cov()
  - shared: long_covariance
    example:
      setup: x = torch.tensor([100.0, 101.0]).repeat(1_000_000)
      torch: result = x.cov()
      paddle: result = x.cov()
  - shared: large_integer_statistics
    example:
      setup: x = torch.tensor([[16777217, 16777219, 16777217], [16777219, 16777217, 16777219]])
      torch: result = x.cov()
      paddle: result = x.astype('float32').cov()
