api: torch.zero_
description:
  zh: 就地把所有元素置为 0。
  en: Sets every element to zero in place.
signature: (input)
paddle:
  api: paddle.Tensor.zero_
  signature: (self)
recipe: input.zero_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 只有方法形式，要在它上面调用 `zero_`。
      en: The tensor to change in place; Paddle has only the method, so call `zero_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.zero_(x)
    paddle: result = x.zero_()
