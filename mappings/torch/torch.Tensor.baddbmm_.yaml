api: torch.Tensor.baddbmm_
description:
  zh: 把一批矩阵乘积逐个加到输入上：`beta * self + alpha * (batch1 @ batch2)`，结果就地写回。
  en: 'Adds a batch of matrix products to the input, one by one: `beta * self + alpha * (batch1 @ batch2)`, in place.'
signature: (batch1, batch2, *, beta=1, alpha=1)
paddle:
  api: paddle.Tensor.baddbmm_
  signature: (x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: batch1
    paddle: x
    note:
      zh: 一批左矩阵，形状为 `(b, n, m)`。
      en: The batch of left matrices, of shape `(b, n, m)`.
  - torch: batch2
    paddle: y
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
  - torch: beta
    paddle: beta
    note:
      zh: 被加项的系数；为 0 时忽略被加项。
      en: The factor on the added term; 0 ignores that term.
  - torch: alpha
    paddle: alpha
    note:
      zh: 乘积的系数。
      en: The factor on the product.
probe:
  inputs:
    self: torch.linspace(-1, 1, 16).reshape(2, 2, 4)
    batch1: torch.linspace(-2, 3, 12).reshape(2, 2, 3)
    batch2: torch.linspace(1, -2, 24).reshape(2, 3, 4)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.ones(2, 2, 2, requires_grad=True)
      torch: |-
        x = w * 1
        x[:1].baddbmm_(torch.eye(2)[None], torch.eye(2)[None], beta=0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[:1].baddbmm_(paddle.eye(2)[None], paddle.eye(2)[None], beta=0.5)
        x.sum().backward()
        result = w.grad
