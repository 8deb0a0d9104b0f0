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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.sigmoid_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].sigmoid_()
        x.sum().backward()
        result = w.grad
