api: torch.floor_
description:
  zh: 逐元素向下取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element down, keeping the dtype; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.floor_
  signature: (self, name=None)
recipe: input.floor_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `floor_`。
      en: The tensor to change in place; in Paddle, call the method `floor_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.floor_(x)
    paddle: result = x.floor_()
