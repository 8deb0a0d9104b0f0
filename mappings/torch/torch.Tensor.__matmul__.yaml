api: torch.Tensor.__matmul__
description:
  zh: '`x @ y`：矩阵乘法，批次维度会广播。'
  en: '`x @ y`: the matrix product, broadcast over batch dimensions.'
signature: (other)
paddle:
  api: paddle.Tensor.__matmul__
  signature: (other)
params:
  - torch: other
    paddle: other
    note:
      zh: 右侧的矩阵、向量或一批矩阵。
      en: The matrix, vector or batch of matrices on the right.
examples:
  - setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = x @ x.T, x @ x[0]
    paddle: result = x @ x.T, x @ x[0]
probe:
  calls: ['sample(2, 3).__matmul__(sample(3, 2))']
