api: torch.roll
description:
  zh: 沿给定的维度循环移动元素，移出末尾的回到开头。
  en: Shifts elements along given dimensions, wrapping round at the end.
signature: (input, shifts, dims=())
paddle:
  api: paddle.roll
  signature: (x, shifts, axis=None, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要移动其元素的 Tensor。
      en: The tensor whose elements are shifted.
  - torch: shifts
    paddle: shifts
    note:
      zh: 移动多少位，负数表示反向；可以为每个维度各给一个。
      en: How far to shift, backwards if negative; there may be one for each dimension.
  - torch: dims
    paddle: axis
    keyword_alias: true
    same_default: true
    note:
      zh: 沿哪些维度移动；不指定时展平后移动，再恢复形状。
      en: The dimensions to shift along; without them the tensor is shifted flat and its shape restored.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.roll(x, (1, -1), (0, 1))
    paddle: result = paddle.roll(x, (1, -1), (0, 1))
probe:
  inputs:
    input: torch.rand(3, 4)
    shifts: '1'
