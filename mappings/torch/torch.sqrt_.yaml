api: torch.sqrt_
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.sqrt_
  signature: (self, name=None)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `sqrt_`。
      en: The tensor to change in place; in Paddle, call the method `sqrt_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.sqrt_(x)
    paddle: result = x.sqrt_()
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    fix: {call: written_back(in_float64(paddle.sqrt))}
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = torch.sqrt_(x)
      paddle: result = x.sqrt_()
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.sqrt_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].sqrt_()
        x.sum().backward()
        result = w.grad
