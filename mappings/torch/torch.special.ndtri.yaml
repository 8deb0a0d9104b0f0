api: torch.special.ndtri
description:
  zh: 逐元素求标准正态分布的分位数，即累积分布函数的反函数。
  en: The standard normal quantile, the inverse of the distribution function, of each element.
signature: (input, *, out=None)
recipe: (math.sqrt(2) * paddle.erfinv(2 * input.astype('float64') - 1)).astype((1.0 * input).dtype)
examples:
  - note:
      zh: 不先转成 float64 时，`2 * x - 1` 会把 1e-8 这样小的概率舍入成 -1，结果成为 `-inf`。
      en: Without the cast to float64, `2 * x - 1` rounds a probability as small as 1e-8 to -1, and the result is `-inf`.
    setup: x = torch.tensor([1e-8, 0.025, 0.5, 0.9])
    torch: result = torch.special.ndtri(x)
    paddle: |-
      z = paddle.erfinv(2 * x.astype('float64') - 1)
      result = (math.sqrt(2) * z).astype(x.dtype)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([1e-8, 0.025, 0.5, 0.9])
      out = torch.zeros_like(x)
    torch: result = torch.special.ndtri(x, out=out)
    paddle: |-
      z = paddle.erfinv(2 * x.astype('float64') - 1)
      result = paddle.assign((math.sqrt(2) * z).astype(x.dtype), out)
caveats:
  - note:
      zh: 在 0 到 1 之外，PyTorch 给出 NaN，改写后得到无穷大。
      en: Outside 0 to 1, PyTorch gives NaN and the rewrite gives an infinity.
    if: ((input < 0) | (input > 1)).any()
    when: {device: cpu}
    fix: {result: 'result.masked_fill((input < 0) | (input > 1), float("nan"))'}
    example:
      setup: x = torch.tensor([2.0])
      torch: result = torch.special.ndtri(x)
      paddle: result = math.sqrt(2) * paddle.erfinv(2 * x - 1)
