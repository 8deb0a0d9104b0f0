api: torch.fill
description:
  zh: 返回形状和类型与输入相同、所有元素都为给定值的新 Tensor。
  en: A new tensor of the same shape and dtype, with one value throughout.
signature: (input, value)
recipe: paddle.full_like(input, value)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.fill(x, 2.0)
    paddle: result = paddle.full_like(x, 2.0)
probe:
  calls: ['torch.fill(sample(2, 3), 2.0)']
