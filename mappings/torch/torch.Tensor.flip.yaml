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
  - note:
      zh: Paddle 不接受逐个列出的整数：第二个整数会被当作 `name`，不报错，结果却不同。要写成 `x.flip([0, 1])`。
      en: 'Paddle does not take the integers one by one: it reads the second as `name`, raises nothing and gives another result. Write `x.flip([0, 1])`.'
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.flip(0, 1)
      paddle: result = x.flip(0, 1)
