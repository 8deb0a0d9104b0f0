api: torch.Tensor.flipud
description:
  zh: 上下翻转，即颠倒第 0 维的顺序。
  en: Flips upside down, reversing dimension 0.
signature: ()
paddle:
  api: paddle.Tensor.flip
  signature: (axis, name=None)
params:
  - paddle: axis
    note:
      zh: 沿哪个维度翻转。
      en: The dimension to reverse.
    set: '0'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.flipud()
    paddle: result = x.flip(axis=0)
