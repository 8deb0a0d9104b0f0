api: torch.Tensor.copysign_
description:
  zh: 逐元素取 `self` 的绝对值，配上 `other` 的符号；结果写回原 Tensor。
  en: Combines the magnitude of `self` with the sign of `other`, element-wise; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.copysign_
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 提供符号的数。可以是 Tensor 或 Python 数值。
      en: The values that supply the sign. A tensor or a Python number.
caveats:
  - shared: in_place_narrower_operand
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.copysign_(y)
      paddle: x.copysign_(y)
  - shared: in_place_widens
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2.0, -3.0, 5.0], dtype=torch.float64)
      torch: x.copysign_(y)
      paddle: x.copysign_(y)
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(other) and other.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        k = torch.tensor([2.0, 3.0])
      torch: |-
        x = w * 1
        x[1:3].copysign_(-k)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].copysign_(-k)
        x.sum().backward()
        result = w.grad
