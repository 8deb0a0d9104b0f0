api: torch.exp_
description:
  zh: 逐元素求 e 的幂；结果写回原 Tensor。
  en: Raises e to the power of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.Tensor.exp_
  signature: (self, name=None)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `exp_`。
      en: The tensor to change in place; in Paddle, call the method `exp_` on it.
examples:
  - for: [input]
    setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.exp_(x)
    paddle: result = x.exp_()
caveats:
  - shared: exp_underflow
    when:
      device: cpu
    fix: {call: written_back(in_float64(paddle.exp))}
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = torch.exp_(x).log()
      paddle: result = x.exp_().log()
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.exp_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].exp_()
        x.sum().backward()
        result = w.grad
