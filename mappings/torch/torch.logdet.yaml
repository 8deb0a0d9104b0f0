api: torch.logdet
description:
  zh: 行列式的自然对数；行列式为负时得到 NaN。
  en: The natural logarithm of a determinant; NaN if that is negative.
signature: (input)
recipe: '(lambda sign, logabsdet: logabsdet + sign.log())(*paddle.compat.slogdet(input))'
examples:
  - note:
      zh: 加上 `sign.log()`，行列式为负时才会得到 NaN。
      en: Adding `sign.log()` gives NaN for a negative determinant.
    setup: a = torch.tensor([[4.0, 1.0], [1.0, 3.0]])
    torch: result = torch.logdet(a)
    paddle: |-
      sign, logabsdet = paddle.linalg.slogdet(a)
      result = logabsdet + sign.log()
  - title:
      zh: 一批矩阵
      en: A batch of matrices
    setup: a = torch.tensor([[[4.0, 1.0], [1.0, 3.0]], [[1.0, 2.0], [3.0, 4.0]]])
    torch: result = torch.logdet(a)
    paddle: |-
      sign, logabsdet = paddle.compat.slogdet(a)
      result = logabsdet + sign.log()
caveats:
  - shared: determinant_overflow
    when:
      device: cpu
    example:
      setup: a = 0.1 * torch.eye(200)
      torch: result = torch.logdet(a)
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        result = logabsdet + sign.log()
    remedy: |-
      lu, pivots = paddle.linalg.lu(a)
      diagonal = lu.diagonal(axis1=-2, axis2=-1)
      swapped = pivots != paddle.arange(1, a.shape[-1] + 1, dtype='int32')
      sign = paddle.where(swapped, -diagonal, diagonal).sign().prod(-1)
      result = diagonal.abs().log().sum(-1) + sign.log()
  - shared: unit_determinant_gradient
    note:
      zh: 行列式恰好为 ±1 时（如单位矩阵），`paddle.compat.slogdet` 的梯度是 NaN，同一批的其他矩阵也受牵连。请像示例那样使用 `paddle.linalg.slogdet`。
      en: For a determinant of exactly ±1, as of the identity, the gradient of `paddle.compat.slogdet` is NaN, for the other matrices of the batch too. Use `paddle.linalg.slogdet`, as the first example does.
    when:
      device: cpu
    example:
      setup: a = torch.eye(2, requires_grad=True)
      torch: |-
        y = torch.logdet(a)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        sign, logabsdet = paddle.compat.slogdet(a)
        y = logabsdet + sign.log()
        y.sin().sum().backward()
        result = a.grad
    remedy: |-
      sign, logabsdet = paddle.linalg.slogdet(a)
      y = logabsdet + sign.detach().log()
      y.sin().sum().backward()
      result = a.grad
