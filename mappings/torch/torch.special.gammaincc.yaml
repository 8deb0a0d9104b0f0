api: torch.special.gammaincc
description:
  zh: 逐元素求正则化的上不完全伽马函数。
  en: The regularised upper incomplete gamma function, element by element.
signature: (input, other, *, out=None)
paddle:
  api: paddle.gammaincc
  signature: (x, y, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 形状参数，应为正数。
      en: The shape parameter, which should be positive.
  - torch: other
    paddle: y
    note:
      zh: 积分的分界点，应为非负数。
      en: The point at which the integral is split; not negative.
  - torch: out
examples:
  - setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      y = torch.tensor([0.5, 3.0, 2.0])
    torch: result = torch.special.gammaincc(x, y)
    paddle: result = paddle.gammaincc(x, y)
  - for: [out]
    setup: |-
      x = torch.tensor([0.5, 1.0, 4.0])
      y = torch.tensor([0.5, 3.0, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.gammaincc(x, y, out=out)
    paddle: result = paddle.assign(paddle.gammaincc(x, y), out)
probe:
  inputs:
    input: torch.tensor([0.5, 1.0, 4.0])
    other: torch.tensor([0.5, 3.0, 2.0])
caveats:
  - shared: no_broadcast_wrong_values
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([2.0])
        y = torch.tensor([0.5, 3.0, 2.0])
      torch: result = torch.special.gammaincc(x, y)
      paddle: result = paddle.gammaincc(x, y)
  - shared: gamma_outside_domain
    example:
      setup: |-
        x = torch.tensor([math.inf])
        y = torch.tensor([3.0])
      torch: result = torch.special.gammaincc(x, y)
      paddle: result = paddle.gammaincc(x, y)
