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
caveats:
  - note:
      zh: 整数矩阵相乘时，Paddle 会舍入超过 `2 ** 24` 的值，且不报错；PyTorch 的结果是精确的。
      en: For integer matrices, Paddle silently rounds values above `2 ** 24`, while PyTorch is exact.
    if: not input.is_floating_point()
    inputs: [large]
    example:
      setup: x, y = torch.tensor([[2**24 + 1]]), torch.tensor([[3]])
      torch: result = x @ y
      paddle: result = x @ y
probe:
  calls: ['sample(2, 3).__matmul__(sample(3, 2))']
