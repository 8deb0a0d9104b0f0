api: torch.cholesky_inverse
description:
  zh: 由 Cholesky 因子求原矩阵的逆。
  en: The inverse of a matrix, from its Cholesky factor.
signature: (input, upper=False, *, out=None)
paddle:
  api: paddle.linalg.cholesky_inverse
  signature: (x, upper=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 原矩阵的 Cholesky 因子。
      en: The Cholesky factor of the matrix.
  - torch: upper
    paddle: upper
    note:
      zh: 传入的因子是否为上三角。
      en: Whether the factor given is upper triangular.
  - torch: out
examples:
  - title:
      zh: 一批因子
      en: A batch of factors
    setup: factor = torch.randn(3, 2, 2).tril() + 4 * torch.eye(2)
    torch: result = torch.cholesky_inverse(factor)
    paddle: result = paddle.linalg.inv(factor @ factor.mT)
  - title:
      zh: 另一半三角不为零
      en: When the other triangle is not zero
    setup: factor = torch.tensor([[2.0, 9.0], [0.5, 1.5]])
    torch: result = torch.cholesky_inverse(factor)
    paddle: result = paddle.linalg.cholesky_inverse(factor.tril())
  - title:
      zh: 复数因子
      en: A complex factor
    setup: factor = torch.tensor([[2, 0], [1j, 3]])
    torch: result = torch.cholesky_inverse(factor)
    paddle: result = paddle.linalg.inv(factor @ factor.mT.conj())
  - for: [out]
    setup: |-
      factor = torch.tensor([[2.0, 0.0], [0.5, 1.5]])
      out = torch.empty(2, 2)
    torch: result = torch.cholesky_inverse(factor, out=out)
    paddle: result = paddle.assign(paddle.linalg.cholesky_inverse(factor), out)
probe:
  calls:
    - torch.cholesky_inverse(torch.tensor([[4.0, 0.0, 0.0], [1.0, 3.0, 0.0], [0.5, 0.2, 2.0]]))
  inputs:
    input: torch.tensor([[2.0, 0.0, 0.0], [0.5, 1.5, 0.0], [1.0, -0.5, 3.0]])
caveats:
  - note:
      zh: PyTorch 只读取 `upper` 指定的那一半三角，Paddle 却使用整个矩阵；另一半不为零时要先 `tril()` 或 `triu()`。
      en: PyTorch reads only the triangle that `upper` names, but Paddle uses the whole matrix. Apply `tril()` or `triu()` if the other triangle is not zero.
    example:
      setup: factor = torch.tensor([[2.0, 9.0], [0.5, 1.5]])
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
  - note:
      zh: 对复数因子，Paddle 转置时不取共轭，结果不同且不报错。
      en: For a complex factor, Paddle transposes without conjugating, and gives other values with no error.
    example:
      setup: factor = torch.tensor([[2, 0], [1j, 3]])
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
  - note:
      zh: Paddle 只接受二维输入。
      en: Paddle takes only 2-D input.
    example:
      setup: factor = torch.randn(3, 2, 2).tril() + 4 * torch.eye(2)
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
