api: torch.kron
description:
  zh: 两个 Tensor 的 Kronecker 积。
  en: The Kronecker product of two tensors.
signature: (input, other, *, out=None)
paddle:
  api: paddle.kron
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 它的每个元素缩放结果中的一个分块。
      en: Each of its elements scales one block of the result.
  - torch: other
    paddle: y
    note:
      zh: 在每个分块中重复的 Tensor。
      en: The tensor repeated in every block.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros(4, 4)
    torch: result = torch.kron(x, y, out=out)
    paddle: result = paddle.assign(paddle.kron(x, y), out)
caveats:
  - shared: integer_meets_float
    example:
      setup: x, y = torch.tensor([1, 2]), torch.tensor([0.5, 1.5])
      torch: torch.kron(x, y)
      paddle: paddle.kron(x, y)
