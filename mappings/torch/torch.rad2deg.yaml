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
  - note:
      zh: 对 uint8 输入，PyTorch 返回浮点数；Paddle 仍返回 uint8，数值被截断且不报错。
      en: For uint8 input PyTorch returns floats, but Paddle keeps uint8 and truncates the values with no error.
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = torch.rad2deg(x)
      paddle: result = paddle.rad2deg(x)
