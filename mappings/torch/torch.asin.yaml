api: torch.asin
description:
  zh: 逐元素求反正弦，结果的单位为弧度。
  en: The arcsine of each element, in radians.
signature: (input, *, out=None)
paddle:
  api: paddle.asin
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 正弦值，应在 -1 到 1 之间。
      en: The sines, from -1 to 1.
  - torch: out
    paddle: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-0.5, 0.25, 0.75])
      out = torch.zeros_like(x)
    torch: result = torch.asin(x, out=out)
    paddle: result = paddle.assign(paddle.asin(x), out)
