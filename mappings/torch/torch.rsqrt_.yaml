api: torch.rsqrt_
description:
  zh: 逐元素求平方根的倒数；结果写回原 Tensor。
  en: The reciprocal of the square root of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.rsqrt_
  signature: (self, name=None)
recipe: input.rsqrt_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `rsqrt_`。
      en: The tensor to change in place; in Paddle, call the method `rsqrt_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.rsqrt_(x)
    paddle: result = x.rsqrt_()
