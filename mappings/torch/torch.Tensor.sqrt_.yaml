api: torch.Tensor.sqrt_
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sqrt_
  signature: (name=None)
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    fix: {call: written_back(in_float64(paddle.sqrt))}
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = x.sqrt_()
      paddle: result = x.sqrt_()
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].sqrt_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].sqrt_()
        x.sum().backward()
        result = w.grad
