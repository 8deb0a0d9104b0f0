api: torch.Tensor.renorm_
description:
  zh: 就地缩小范数超过上限的切片。
  en: Scales down the slices whose norm exceeds a cap, in place.
signature: (p, dim, maxnorm)
paddle:
  api: paddle.Tensor.renorm_
  signature: (p, axis, max_norm)
params:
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
examples:
  - title:
      zh: 无穷范数
      en: The infinity norm
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
    torch: result = x.renorm_(math.inf, 0, 1.0)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old * (1.0 / old.abs().max(axis=1, keepdim=True)).clip(max=1.0), x)
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
    p: '2.0'
    dim: '0'
    maxnorm: '4.0'
caveats:
  - shared: renorm_infinity
    example:
      setup: x = torch.tensor([[1.0, -2.0], [3.0, 4.0]])
      torch: result = x.renorm_(math.inf, 0, 1.0)
      paddle: result = x.renorm_(math.inf, 0, 1.0)
    fix:
      arguments:
        self: self.clone()
      call: renorm_by_vector_norm
      result: paddle.assign(result, self)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].renorm_(2, 0, 0.1)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].renorm_(2, 0, 0.1)
        x.sum().backward()
        result = w.grad
