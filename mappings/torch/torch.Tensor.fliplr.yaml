api: torch.Tensor.fliplr
description:
  zh: 左右翻转，即颠倒第 1 维的顺序。
  en: Flips left to right, reversing dimension 1.
signature: ()
paddle:
  api: paddle.Tensor.flip
  signature: (axis, name=None)
params:
  - paddle: axis
    note:
      zh: 沿哪个维度翻转。
      en: The dimension to reverse.
    set: '1'
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.fliplr()
    paddle: result = x.flip(axis=1)
