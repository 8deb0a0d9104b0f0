api: torch.sigmoid_
description:
  zh: 逐元素求 `1 / (1 + exp(-x))`；结果写回原 Tensor。
  en: Computes `1 / (1 + exp(-x))` for each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.sigmoid_
  signature: (self, name=None)
recipe: input.sigmoid_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `sigmoid_`。
      en: The tensor to change in place; in Paddle, call the method `sigmoid_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.sigmoid_(x)
    paddle: result = x.sigmoid_()
