api: torch.Tensor.igammac_
description:
  zh: 逐元素求正则化的上不完全伽马函数；结果写回原 Tensor。
  en: The regularised upper incomplete gamma function, element by element; the result is written in place.
signature: (other)
paddle:
  api: paddle.Tensor.gammaincc_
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
    torch: result = x.igammac_(y)
    paddle: result = x.gammaincc_(y)
  - title:
      zh: 形状不同的输入
      en: Inputs of different shapes
    setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      y = torch.tensor([0.5])
    torch: result = x.igammac_(y)
    paddle: result = x.gammaincc_(y.expand_as(x))
probe:
  inputs:
    self: torch.tensor([0.5, 1.0, 4.0])
    other: torch.tensor([0.5, 3.0, 2.0])
caveats:
  - shared: no_broadcast_wrong_values
    when:
      device: cpu
    fix: {call: written_back(with_broadcast_pair(paddle.gammaincc))}
  - shared: gamma_outside_domain
    example:
      setup: |-
        x = torch.tensor([math.inf])
        y = torch.tensor([3.0])
      torch: result = x.igammac_(y)
      paddle: result = x.gammaincc_(y)
