api: torch.Tensor.addmv_
description:
  zh: 把矩阵与向量的乘积加到向量上：`beta * self + alpha * (mat @ vec)`，结果就地写回。
  en: 'Adds a matrix-vector product to a vector: `beta * self + alpha * (mat @ vec)`, in place.'
signature: (mat, vec, *, beta=1, alpha=1)
recipe: paddle.assign(alpha * paddle.mv(mat, vec) if beta == 0 else beta * input + alpha * paddle.mv(mat, vec), input)
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: x, a, b = torch.randn(2), torch.randn(2, 3), torch.randn(3)
    torch: result = x.addmv_(a, b, beta=0.5, alpha=2.0)
    paddle: result = paddle.assign(0.5 * x + 2.0 * paddle.mv(a, b), x)
  - title:
      zh: '`beta` 为 0'
      en: When `beta` is 0
    note:
      zh: PyTorch 此时不读取被加项，其中的 NaN 不会进入结果，所以要整项去掉，而不是乘以 0。
      en: PyTorch then never reads the added term, so its NaNs stay out of the result. Leave the term out instead of multiplying it by 0.
    setup: |-
      x, a, b = torch.randn(2), torch.randn(2, 3), torch.randn(3)
      x = torch.full_like(x, math.nan)
    torch: result = x.addmv_(a, b, beta=0)
    paddle: result = paddle.assign(paddle.mv(a, b), x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: |-
        w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
        other = torch.tensor([0.5, 2.0])
      torch: |-
        x = w * 1
        x[1:3].addmv_(torch.eye(2), other, beta=0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(0.5 * x[1:3] + paddle.mv(paddle.eye(2), other), x[1:3])
        x.sum().backward()
        result = w.grad
