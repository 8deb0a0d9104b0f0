api: torch.corrcoef
description:
  zh: 求各变量之间的皮尔逊相关系数矩阵。
  en: The matrix of Pearson correlation coefficients between variables.
signature: (input)
paddle:
  api: paddle.linalg.corrcoef
  signature: (x, rowvar=True, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 每行是一个变量，每列是一次观测。
      en: Each row is a variable and each column an observation.
  - paddle: rowvar
    note:
      zh: 为 `True` 时每行是一个变量，否则每列是一个变量。
      en: With `True` each row is a variable; otherwise each column is.
examples:
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.corrcoef(x)
    paddle: result = paddle.linalg.corrcoef(x)
caveats:
  - shared: integer_statistics
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = torch.corrcoef(x)
      paddle: result = paddle.linalg.corrcoef(x)
    fix:
      arguments:
        input: promoted(input, 1.0)
  - shared: long_covariance
    example:
      setup: |-
        x = torch.linspace(100, 101, 2_000_000)
        x = torch.stack([x, x.flip(0)])
      torch: result = torch.corrcoef(x)
      paddle: result = paddle.linalg.corrcoef(x)
  - shared: large_integer_statistics
    example:
      setup: x = torch.tensor([[16777217, 16777219, 16777217], [16777219, 16777217, 16777219]])
      torch: result = torch.corrcoef(x)
      paddle: result = paddle.linalg.corrcoef(x.astype('float32'))
