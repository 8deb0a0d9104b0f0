api: torch.Tensor.logdet
description:
  zh: 行列式的自然对数；行列式为负时得到 NaN。
  en: The natural logarithm of a determinant; NaN if that is negative.
signature: ()
recipe: '(lambda sign, logabsdet: logabsdet + sign.log())(*slogdet_by_lu(input))'
examples:
  - note:
      zh: 加上 `sign.log()`，行列式为负时才会得到 NaN。
      en: Adding `sign.log()` gives NaN for a negative determinant.
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = a.logdet()
    paddle: |-
      sign, logabsdet = paddle.linalg.slogdet(a)
      result = logabsdet + sign.log()
  - title:
      zh: 一批矩阵
      en: A batch of matrices
    setup: a = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[1.0, 2.0], [3.0, 4.0]]])
    torch: result = a.logdet()
    paddle: |-
      sign, logabsdet = paddle.compat.slogdet(a)
      result = logabsdet + sign.log()
caveats:
  - shared: determinant_overflow
    when:
      device: cpu
    example:
      setup: a = 0.1 * torch.eye(200)
      torch: result = a.logdet()
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        result = logabsdet + sign.log()
    avoided: true
  - shared: unit_determinant_gradient
    when:
      device: cpu
    example:
      setup: a = torch.eye(2, requires_grad=True)
      torch: |-
        y = a.logdet()
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        y = logabsdet + sign.log()
        y.sin().sum().backward()
        result = a.grad
    avoided: true
  - shared: non_finite_spread
    example:
      torch: torch.tensor([[4.0, float('-inf'), 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]).logdet()
      paddle: "(lambda sign, logabsdet: logabsdet + sign.log())(*paddle.compat.slogdet(paddle.to_tensor([[4.0, float('-inf'), 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])))"
  - note:
      zh: 对奇异的复数矩阵，结果的虚部在 PyTorch 中是 NaN，在 Paddle 中是 0。
      en: For a singular complex matrix, the imaginary part of the result is NaN in PyTorch and 0 in Paddle.
    if: (torch.linalg.det(input) == 0).any()
    inputs: [complex]
    example:
      setup: a = torch.full((3, 3), 1 + 1j)
      torch: result = a.logdet()
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        result = logabsdet + sign.log()
