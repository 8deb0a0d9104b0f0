api: torch.flipud
description:
  zh: 上下翻转，即颠倒第 0 维的顺序。
  en: Flips upside down, reversing dimension 0.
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
    set: '0'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.flipud(x)
    paddle: result = paddle.flip(x, axis=0)
