api: torch.Tensor.addbmm_
description:
  zh: 把一批矩阵乘积求和后加到矩阵上：`beta * self + alpha * (batch1 @ batch2).sum(0)`，结果就地写回。
  en: 'Adds the sum of a batch of matrix products to a matrix: `beta * self + alpha * (batch1 @ batch2).sum(0)`, in place.'
signature: (batch1, batch2, *, beta=1, alpha=1)
recipe: paddle.assign(alpha * paddle.bmm(batch1, batch2).sum(axis=0) if beta == 0 else beta * input + alpha * paddle.bmm(batch1, batch2).sum(axis=0), input)
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: x, a, b = torch.randn(2, 4), torch.randn(5, 2, 3), torch.randn(5, 3, 4)
    torch: result = x.addbmm_(a, b, beta=0.5, alpha=2.0)
    paddle: result = paddle.assign(0.5 * x + 2.0 * paddle.bmm(a, b).sum(axis=0), x)
  - title:
      zh: '`beta` 为 0'
      en: When `beta` is 0
    note:
      zh: PyTorch 此时不读取被加项，其中的 NaN 不会进入结果，所以要整项去掉，而不是乘以 0。
      en: PyTorch then never reads the added term, so its NaNs stay out of the result. Leave the term out instead of multiplying it by 0.
    setup: |-
      x, a, b = torch.randn(2, 4), torch.randn(5, 2, 3), torch.randn(5, 3, 4)
      x = torch.full_like(x, math.nan)
    torch: result = x.addbmm_(a, b, beta=0)
    paddle: result = paddle.assign(paddle.bmm(a, b).sum(axis=0), x)
caveats:
  - shared: empty_batched_product
    example:
      setup: x, a, b = torch.ones(4, 4), torch.zeros(1, 4, 0), torch.zeros(1, 0, 4)
      torch: result = x.clone().addbmm_(a, b)
      paddle: result = x + paddle.bmm(a, b).sum(axis=0)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].addbmm_(torch.eye(2)[None], torch.eye(2)[None], beta=0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(0.5 * x[1:3] + paddle.bmm(paddle.eye(2)[None], paddle.eye(2)[None]).sum(axis=0), x[1:3])
        x.sum().backward()
        result = w.grad
