api: torch.cov
description:
  zh: 求各变量之间的协方差矩阵。
  en: The covariance matrix of the variables.
signature: (input, *, correction=1, fweights=None, aweights=None)
paddle:
  api: paddle.linalg.cov
  signature: (x, rowvar=True, ddof=True, fweights=None, aweights=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 每行是一个变量，每列是一次观测。
      en: Each row is a variable and each column an observation.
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
      zh: 是否每行代表一个变量；PyTorch 总是如此。
      en: Whether each row is a variable, as it always is in PyTorch.
examples:
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.cov(x, correction=0)
    paddle: result = paddle.linalg.cov(x, ddof=False)
caveats:
  - shared: integer_statistics
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = torch.cov(x)
      paddle: result = paddle.linalg.cov(x)
    remedy: result = paddle.linalg.cov(x.astype('float32'))
