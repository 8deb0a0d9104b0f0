api: torch.reciprocal_
description:
  zh: 逐元素求倒数；结果写回原 Tensor。
  en: The reciprocal of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.reciprocal_
  signature: (self, name=None)
recipe: input.reciprocal_()
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `reciprocal_`。
      en: The tensor to change in place; in Paddle, call the method `reciprocal_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.reciprocal_(x)
    paddle: result = x.reciprocal_()
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.reciprocal_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].reciprocal_()
        x.sum().backward()
        result = w.grad
