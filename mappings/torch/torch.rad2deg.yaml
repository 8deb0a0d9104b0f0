api: torch.rad2deg
description:
  zh: 把各元素从弧度换算成角度。
  en: Converts each element from radians to degrees.
signature: (input, *, out=None)
paddle:
  api: paddle.rad2deg
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 以弧度为单位的角。
      en: The angles in radians.
  - torch: out
examples:
  - title:
      zh: uint8 输入
      en: uint8 input
    setup: x = torch.tensor([30, 200], dtype=torch.uint8)
    torch: result = torch.rad2deg(x)
    paddle: result = paddle.rad2deg(x.astype('float32'))
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.rad2deg(x, out=out)
    paddle: result = paddle.assign(paddle.rad2deg(x), out)
caveats:
  - shared: uint8_angles
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = torch.rad2deg(x)
      paddle: result = paddle.rad2deg(x)
