api: torch.Tensor.tril_
description:
  zh: 保留矩阵的下三角部分，其余元素置零，直接修改原 Tensor。
  en: Keeps the lower triangle of a matrix and zeroes the rest, in place.
signature: (diagonal=0)
paddle:
  api: paddle.Tensor.tril_
  signature: (diagonal=0, name=None)
params:
  - torch: diagonal
    paddle: diagonal
    note:
      zh: 作为边界的对角线，它上方的元素被置零；0 为主对角线，正数向右上移动。
      en: The boundary, above which elements are zeroed; 0 is the main diagonal, and positive moves it up and right.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([[0.1, 0.2], [-0.3, 0.4], [0.5, -0.6]], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].tril_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].tril_()
        x.sum().backward()
        result = w.grad
