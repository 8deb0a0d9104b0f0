api: torch.special.ndtr
description:
  zh: 逐元素求标准正态分布的累积分布函数。
  en: The standard normal cumulative distribution function of each element.
signature: (input, *, out=None)
recipe: 0.5 * (1 + paddle.erf(input / math.sqrt(2)))
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.special.ndtr(x)
    paddle: result = 0.5 * (1 + paddle.erf(x / math.sqrt(2)))
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.ndtr(x, out=out)
    paddle: result = paddle.assign(0.5 * (1 + paddle.erf(x / math.sqrt(2))), out)
