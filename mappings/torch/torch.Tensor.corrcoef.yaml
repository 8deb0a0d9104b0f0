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
      zh: 是否每行代表一个变量；PyTorch 总是如此。
      en: Whether each row is a variable, as it always is in PyTorch.
caveats:
  - shared: integer_statistics
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = x.corrcoef()
      paddle: result = x.corrcoef()
    remedy: result = x.astype('float32').corrcoef()
