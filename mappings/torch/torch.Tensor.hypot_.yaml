api: torch.Tensor.hypot_
description:
  zh: 由两条直角边逐元素求斜边的长度；结果写回原 Tensor。
  en: The element-wise hypotenuse of a right triangle, from its two legs; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.hypot_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 另一条直角边的长度。
      en: The length of the other leg.
caveats:
  - shared: hypot_overflow
    example:
      setup: |-
        x = torch.tensor([3e20, 3e-30])
        y = torch.tensor([4e20, 4e-30])
      torch: x.hypot_(y)
      paddle: x.hypot_(y)
    remedy: result = paddle.assign(paddle.hypot(x.astype('float64'), y.astype('float64')).astype(x.dtype), x)
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.hypot_(y)
      paddle: x.hypot_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([3.0, 5.0])
        y = torch.tensor([4.0, 12.0], dtype=torch.float64)
      torch: x.hypot_(y)
      paddle: x.hypot_(y)
  - shared: hypot_infinity
    example:
      setup: x, y = torch.full([64], math.inf), torch.ones(64)
      torch: x.hypot_(y)
      paddle: x.hypot_(y)
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x[1:3].hypot_(k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].hypot_(k)
        x.sum().backward()
        result = w.grad
