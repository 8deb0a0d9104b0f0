api: torch.Tensor.inner
description:
  zh: 沿两个 Tensor 各自的最后一维求内积。
  en: The inner product over the last dimension of each tensor.
signature: (other)
paddle:
  api: paddle.Tensor.inner
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 右操作数，最后一维的长度须与左操作数相同。
      en: The right operand, whose last dimension must match that of the left.
caveats:
  - shared: integer_product_rounded
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6, 1]])
      torch: result = a.inner(b)
      paddle: result = a.inner(b)
  - shared: inner_of_one_element
    example:
      setup: a, b = torch.tensor([0.4]), torch.tensor([[0.8], [0.5]])
      torch: result = a.inner(b)
      paddle: result = a.inner(b)
