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
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.rsqrt_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].rsqrt_()
        x.sum().backward()
        result = w.grad
