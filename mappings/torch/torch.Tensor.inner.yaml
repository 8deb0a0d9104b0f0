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
