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
  - note:
      zh: PyTorch 接受整数输入并返回浮点数；Paddle 会报错，要先 `astype('float32')`。
      en: PyTorch takes integers and returns floats, but Paddle raises; call `astype('float32')` first.
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = x.corrcoef()
      paddle: result = x.corrcoef()
