api: torch.Tensor.addmm_
description:
  zh: 把矩阵乘积加到矩阵上：`beta * self + alpha * (mat1 @ mat2)`，结果就地写回。
  en: 'Adds a matrix product to a matrix: `beta * self + alpha * (mat1 @ mat2)`, in place.'
signature: (mat1, mat2, *, beta=1, alpha=1)
paddle:
  api: paddle.Tensor.addmm_
  signature: (x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: mat1
    paddle: x
    note:
      zh: 左矩阵，形状为 `(n, m)`。
      en: The left matrix, of shape `(n, m)`.
  - torch: mat2
    paddle: y
    note:
      zh: 右矩阵，形状为 `(m, p)`。
      en: The right matrix, of shape `(m, p)`.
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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].addmm_(torch.eye(2), torch.eye(2), beta=0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].addmm_(paddle.eye(2), paddle.eye(2), beta=0.5)
        x.sum().backward()
        result = w.grad
