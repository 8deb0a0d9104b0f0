api: torch.flip
description:
  zh: 沿给定的维度颠倒元素的顺序。
  en: Reverses the order of elements along given dimensions.
signature: (input, dims)
paddle:
  api: paddle.flip
  signature: (x, axis, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要翻转的 Tensor。
      en: The tensor to reverse.
  - torch: dims
    paddle: axis
    note:
      zh: 沿哪些维度翻转。
      en: The dimensions to reverse.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.flip(x, dims=[0, 1])
    paddle: result = paddle.flip(x, axis=[0, 1])
