api: torch.Tensor.copysign
description:
  zh: 逐元素取 `self` 的绝对值，配上 `other` 的符号。
  en: Combines the magnitude of `self` with the sign of `other`, element-wise.
signature: (other)
paddle:
  api: paddle.Tensor.copysign
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 提供符号的数。可以是 Tensor 或 Python 数值。
      en: The values that supply the sign. A tensor or a Python number.
caveats:
  - note:
      zh: 整数或布尔 Tensor 在 PyTorch 中得到浮点数，在 Paddle 中保持原类型；作为 `other` 的 Python 浮点数也会被截断，`-0.5` 因此丢失符号。
      en: An integer or boolean tensor gives floats in PyTorch and keeps its dtype in Paddle, which also truncates a Python float given as `other`, so `-0.5` loses its sign.
    if: not input.is_floating_point()
    inputs: [integer, boolean]
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.copysign(-0.5)
      paddle: x.copysign(-0.5)
    fix:
      arguments:
        input: promoted(input, other, 1.0)
        other: promoted(other, input, 1.0)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.copysign(y)
      paddle: x.copysign(y)
