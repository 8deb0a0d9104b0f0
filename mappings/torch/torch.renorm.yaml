api: torch.renorm
description:
  zh: 缩小范数超过上限的切片。
  en: Scales down the slices whose norm exceeds a cap.
signature: (input, p, dim, maxnorm, *, out=None)
paddle:
  api: paddle.renorm
  signature: (x, p, axis, max_norm)
params:
  - torch: input
    paddle: x
    note:
      zh: 要限制范数的 Tensor，至少二维。
      en: The tensor whose norms are capped; at least 2-D.
  - torch: p
    paddle: p
    note:
      zh: 范数的阶。
      en: The order of the norm.
  - torch: dim
    paddle: axis
    note:
      zh: 沿这一维切片，每个切片单独缩放。
      en: The dimension to slice along; each slice is scaled on its own.
  - torch: maxnorm
    paddle: max_norm
    note:
      zh: 切片范数的上限，未超过的切片保持不变。
      en: The cap on the norm of a slice; slices within it are unchanged.
  - torch: out
examples:
  - title:
      zh: 无穷范数
      en: The infinity norm
    setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
    torch: result = torch.renorm(x, math.inf, 0, 1.0)
    paddle: result = x * (1.0 / x.abs().max(axis=1, keepdim=True)).clip(max=1.0)
  - for: [out]
    setup: |-
      x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      out = torch.empty(2, 2)
    torch: result = torch.renorm(x, 2, 0, 1.0, out=out)
    paddle: result = paddle.assign(paddle.renorm(x, 2, 0, 1.0), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    p: '2.0'
    dim: '0'
    maxnorm: '4.0'
caveats:
  - shared: renorm_infinity
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = torch.renorm(x, math.inf, 0, 1.0)
      paddle: result = paddle.renorm(x, math.inf, 0, 1.0)
