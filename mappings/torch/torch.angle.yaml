api: torch.angle
description:
  zh: 逐元素求复数的辐角，单位为弧度。
  en: The phase angle of each element, in radians.
signature: (input, *, out=None)
paddle:
  api: paddle.angle
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求辐角的复数；负实数得到 π，其他实数得到 0。
      en: The complex values; a negative real gives π and any other real gives 0.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([1 + 2j, -3 - 0.5j])
      out = torch.zeros_like(x, dtype=torch.float32)
    torch: result = torch.angle(x, out=out)
    paddle: result = paddle.assign(paddle.angle(x), out)
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = torch.angle(x)
      paddle: result = paddle.angle(x)
