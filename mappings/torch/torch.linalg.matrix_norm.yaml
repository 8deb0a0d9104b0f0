api: torch.linalg.matrix_norm
description:
  zh: 求矩阵或一批矩阵的范数。
  en: The norm of a matrix, or of each in a batch.
signature: (input, ord='fro', dim=[-2, -1], keepdim=False, *, dtype=None, out=None)
paddle:
  api: paddle.linalg.matrix_norm
  signature: (x, p='fro', axis=[-2, -1], keepdim=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵或一批矩阵。
      en: A matrix or a batch of them.
  - torch: ord
    paddle: p
    note:
      zh: 范数的种类：`'fro'`、`'nuc'`，或正负的 1、2、`inf`。
      en: "The kind of norm: `'fro'`, `'nuc'`, or plus or minus 1, 2 or `inf`."
  - torch: dim
    paddle: axis
    note:
      zh: 构成矩阵的两个维度。
      en: The two dimensions that form the matrices.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    action: rewrite
    note:
      zh: 计算前先把输入转成这个数据类型。
      en: The data type to which the input is cast first.
  - torch: out
examples:
  - for: [dtype]
    setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
    torch: result = torch.linalg.matrix_norm(x, dtype=torch.float64)
    paddle: result = paddle.linalg.matrix_norm(x.astype('float64'))
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty(())
    torch: result = torch.linalg.matrix_norm(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.matrix_norm(x), out)
caveats:
  - shared: complex_frobenius
    if: ord == 'fro'
    example:
      setup: x = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      torch: result = torch.linalg.matrix_norm(x)
      paddle: result = paddle.linalg.matrix_norm(x)
    fix:
      arguments:
        x: x.abs()
