api: torch.Tensor.igamma
description:
  zh: 逐元素求正则化的下不完全伽马函数。
  en: The regularised lower incomplete gamma function, element by element.
signature: (other)
paddle:
  api: paddle.Tensor.gammainc
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 积分的分界点，应为非负数。
      en: The point at which the integral is split; not negative.
examples:
  - setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      y = torch.tensor([0.5, 3.0, 2.0])
    torch: result = x.igamma(y)
    paddle: result = x.gammainc(y)
  - title:
      zh: 形状不同的输入
      en: Inputs of different shapes
    setup: |-
      x = torch.tensor([2.0])
      y = torch.tensor([0.5, 3.0, 2.0])
    torch: result = x.igamma(y)
    paddle: |-
      shape = paddle.broadcast_shapes(x.shape, y.shape)
      a, b = x.broadcast_to(shape), y.broadcast_to(shape)
      result = a.gammainc(b)
probe:
  inputs:
    self: torch.tensor([0.5, 1.0, 4.0])
    other: torch.tensor([0.5, 3.0, 2.0])
caveats:
  - shared: no_broadcast_wrong_values
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([2.0])
        y = torch.tensor([0.5, 3.0, 2.0])
      torch: result = x.igamma(y)
      paddle: result = x.gammainc(y)
  - note:
      zh: Paddle 用 1 减去上不完全伽马函数来计算，float32 下很小的结果（如 1e-10）会变成 0；需要取对数时先转成 float64。
      en: Paddle computes it as 1 minus the upper function, so in float32 a tiny result such as 1e-10 becomes 0. Cast to float64 before taking its logarithm.
    example:
      setup: |-
        x = torch.tensor([10.0])
        y = torch.tensor([0.5])
      torch: result = x.igamma(y).log()
      paddle: result = x.gammainc(y).log()
