api: torch.Tensor.flip
description:
  zh: 沿给定的维度颠倒元素的顺序。
  en: Reverses the order of elements along given dimensions.
signature: (dims)
paddle:
  api: paddle.Tensor.flip
  signature: (axis, name=None)
params:
  - torch: dims
    paddle: axis
    note:
      zh: 沿哪些维度翻转。
      en: The dimensions to reverse.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.flip(dims=[0, 1])
    paddle: result = x.flip(axis=[0, 1])
caveats:
  - shared: integers_one_by_one
    note:
      zh: 像 `x.flip(0, 1)` 这样逐个传入维度时，Paddle 把第二个整数当成 `name`，只翻转第一个维度且不报错。请写成 `x.flip([0, 1])`。
      en: Given the dimensions one by one, as in `x.flip(0, 1)`, Paddle reads the second as `name` and silently flips the first alone. Write `x.flip([0, 1])`.
    if: "'*dims' in passed"
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.flip(0, 1)
      paddle: result = x.flip(0, 1)
