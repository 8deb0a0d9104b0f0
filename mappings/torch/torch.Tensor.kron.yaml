api: torch.Tensor.kron
description:
  zh: 两个 Tensor 的 Kronecker 积。
  en: The Kronecker product of two tensors.
signature: (other)
paddle:
  api: paddle.Tensor.kron
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 在每个分块中重复的 Tensor。
      en: The tensor repeated in every block.
caveats:
  - shared: integer_meets_float
    example:
      setup: x, y = torch.tensor([1, 2]), torch.tensor([0.5, 1.5])
      torch: x.kron(y)
      paddle: x.kron(y)
