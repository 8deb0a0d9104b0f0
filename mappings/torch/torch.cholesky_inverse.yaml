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
      zh: 因子的另一半三角不全为 0 时，Paddle 的结果不同且不报错：它使用整个矩阵，PyTorch 只读 `upper` 指定的一半。
      en: "When the factor's other triangle is not zero, Paddle silently gives other values: it uses the whole matrix, and PyTorch only the triangle that `upper` names."
    if: (input.tril(-1) if upper else input.triu(1)).any()
    example:
      setup: factor = torch.tensor([[2.0, 9.0], [0.5, 1.5]])
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
    fix:
      call: cholesky_inverse_like_torch
  - note:
      zh: 对复数因子，Paddle 转置时不取共轭，结果不同且不报错。
      en: For a complex factor, Paddle transposes without conjugating, and gives other values with no error.
    inputs: [complex]
    example:
      setup: factor = torch.tensor([[2, 0], [1j, 3]])
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
    fix:
      call: cholesky_inverse_like_torch
  - note:
      zh: 输入是一批矩阵时 Paddle 会报错，它只接受二维输入。
      en: For a batch of matrices Paddle raises, as it takes only 2-D input.
    if: input.ndim > 2
    example:
      setup: factor = torch.randn(3, 2, 2).tril() + 4 * torch.eye(2)
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
    fix:
      call: cholesky_inverse_like_torch
  - note:
      zh: 因子的元素极大、是无穷大或 NaN 时，Paddle 的结果可能全是 NaN，而 PyTorch 仍有有限的元素。
      en: With huge, infinite or NaN elements in the factor, Paddle’s result can be all NaN where PyTorch’s has finite elements.
    inputs: [large, infinite, nan]
    example:
      setup: factor = torch.tensor([[1e20, 0.0], [1e20, 3e20]])
      torch: result = torch.cholesky_inverse(factor)
      paddle: result = paddle.linalg.cholesky_inverse(factor)
