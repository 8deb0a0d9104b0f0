api: torch.Tensor.corrcoef
description:
  zh: 求各变量之间的皮尔逊相关系数矩阵。
  en: The matrix of Pearson correlation coefficients between variables.
signature: ()
paddle:
  api: paddle.Tensor.corrcoef
  signature: (rowvar=True, name=None)
params:
  - paddle: rowvar
    note:
      zh: 为 `True` 时每行是一个变量，否则每列是一个变量。
      en: With `True` each row is a variable; otherwise each column is.
caveats:
  - shared: integer_statistics
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = x.corrcoef()
      paddle: result = x.corrcoef()
    fix:
      arguments:
        input: promoted(input, 1.0)
  - shared: long_covariance
    example:
      setup: |-
        x = torch.linspace(100, 101, 2_000_000)
        x = torch.stack([x, x.flip(0)])
      torch: result = x.corrcoef()
      paddle: result = x.corrcoef()
  - shared: large_integer_statistics
    example:
      setup: x = torch.tensor([[16777217, 16777219, 16777217], [16777219, 16777217, 16777219]])
      torch: result = x.corrcoef()
      paddle: result = x.astype('float32').corrcoef()
