api: torch.tan
description:
  zh: 逐元素求正切。
  en: The tangent of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.tan
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求正切的角度，单位为弧度。
      en: The angles, in radians, whose tangent is taken.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.tan(x, out=out)
    paddle: result = paddle.assign(paddle.tan(x), out)
