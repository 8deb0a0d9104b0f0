api: torch.fliplr
description:
  zh: 左右翻转，即颠倒第 1 维的顺序。
  en: Flips left to right, reversing dimension 1.
signature: (input)
paddle:
  api: paddle.flip
  signature: (x, axis, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要翻转的 Tensor。
      en: The tensor to reverse.
  - paddle: axis
    note:
      zh: 沿哪个维度翻转。
      en: The dimension to reverse.
    set: '1'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.fliplr(x)
    paddle: result = paddle.flip(x, axis=1)
