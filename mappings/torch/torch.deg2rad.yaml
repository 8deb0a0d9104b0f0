api: torch.deg2rad
description:
  zh: 把各元素从角度换算成弧度。
  en: Converts each element from degrees to radians.
signature: (input, *, out=None)
paddle:
  api: paddle.deg2rad
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 以度为单位的角。
      en: The angles in degrees.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-90.0, 30.0, 180.0])
      out = torch.zeros_like(x)
    torch: result = torch.deg2rad(x, out=out)
    paddle: result = paddle.assign(paddle.deg2rad(x), out)
caveats:
  - shared: uint8_angles
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = torch.deg2rad(x)
      paddle: result = paddle.deg2rad(x)
