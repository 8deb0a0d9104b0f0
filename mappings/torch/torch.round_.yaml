api: torch.round_
description:
  zh: 逐元素舍入到给定的小数位，恰在中间时取偶数；结果写回原 Tensor。
  en: Rounds each element to a number of decimals, with ties going to the even neighbour; the result is written in place.
signature: (input, *, decimals=0)
paddle:
  api: paddle.Tensor.round_
  signature: (self, decimals=0, name=None)
recipe: input.round_() if decimals is None else input.round_(decimals=decimals)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `round_`。
      en: The tensor to change in place; in Paddle, call the method `round_` on it.
  - torch: decimals
    paddle: decimals
    note:
      zh: 保留几位小数。
      en: How many decimal places to keep.
examples:
  - for: [input]
    setup: x = torch.tensor([0.5, 1.5, 2.5, -1.26])
    torch: result = torch.round_(x, decimals=1)
    paddle: result = x.round_(decimals=1)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.round_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].round_()
        x.sum().backward()
        result = w.grad
