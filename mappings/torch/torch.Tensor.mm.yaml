api: torch.Tensor.mm
description:
  zh: 两个二维矩阵相乘。
  en: Multiplies two 2-D matrices.
signature: (mat2)
paddle:
  api: paddle.Tensor.mm
  signature: (mat2, name=None)
params:
  - torch: mat2
    paddle: mat2
    note:
      zh: 右矩阵，形状为 `(m, p)`。
      en: The right matrix, of shape `(m, p)`.
caveats:
  - shared: integer_product_rounded
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6], [1]])
      torch: result = a.mm(b)
      paddle: result = a.mm(b)
