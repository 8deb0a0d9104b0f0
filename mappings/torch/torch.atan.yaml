api: torch.atan
description:
  zh: 逐元素求反正切，结果的单位为弧度。
  en: The arctangent of each element, in radians.
signature: (input, *, out=None)
paddle:
  api: paddle.atan
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 正切值，可以是任意实数。
      en: The tangents, which may be any real number.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.atan(x, out=out)
    paddle: result = paddle.assign(paddle.atan(x), out)
