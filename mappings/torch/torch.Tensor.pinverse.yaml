api: torch.Tensor.pinverse
description:
  zh: 矩阵的 Moore-Penrose 伪逆。
  en: The Moore-Penrose pseudo-inverse of a matrix.
signature: (rcond=1e-15)
paddle:
  api: paddle.Tensor.pinv
  signature: (rcond=1e-15, hermitian=False, name=None)
params:
  - torch: rcond
    paddle: rcond
    note:
      zh: 低于最大奇异值这一倍数的奇异值视为 0。
      en: Singular values below this multiple of the largest count as 0.
  - paddle: hermitian
    note:
      zh: 是否把输入当作对称或厄米矩阵，只读取下三角。
      en: Whether to take the input as symmetric or Hermitian and read only its lower triangle.
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = a.pinverse()
    paddle: result = a.pinv()
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
caveats:
  - shared: conjugate_pseudo_inverse
    example:
      setup: a = torch.tensor([[1 + 2j, 2 - 1j], [0.5j, 3 + 0j]])
      torch: result = a.pinverse()
      paddle: result = a.pinv()
  - shared: rank_deficient_gradient
    example:
      setup: a = torch.tensor([[1.0, 0.0], [2.0, 0.0]], requires_grad=True)
      torch: |-
        y = a.pinverse()
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = a.pinv()
        y.sin().sum().backward()
        result = a.grad
  - shared: singular_factors_differ
    if: (torch.linalg.matrix_rank(input) < min(input.shape[-2:])).any()
    example:
      setup: a = torch.full((2, 2), 1 + 1j)
      torch: result = a.pinverse()
      paddle: result = a.pinv().conj()
