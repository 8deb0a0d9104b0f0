api: torch.inner
description:
  zh: 沿两个 Tensor 各自的最后一维求内积。
  en: The inner product over the last dimension of each tensor.
signature: (input, other, *, out=None)
paddle:
  api: paddle.inner
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 左操作数，其余各维成为结果靠前的维度。
      en: The left operand, whose other dimensions come first in the result.
  - torch: other
    paddle: y
    note:
      zh: 右操作数，最后一维的长度须与左操作数相同。
      en: The right operand, whose last dimension must match that of the left.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros(2, 2)
    torch: result = torch.inner(x, y, out=out)
    paddle: result = paddle.assign(paddle.inner(x, y), out)
caveats:
  - shared: integer_product_rounded
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6, 1]])
      torch: result = torch.inner(a, b)
      paddle: result = paddle.inner(a, b)
  - shared: inner_of_one_element
    example:
      setup: a, b = torch.tensor([0.4]), torch.tensor([[0.8], [0.5]])
      torch: result = torch.inner(a, b)
      paddle: result = paddle.inner(a, b)
