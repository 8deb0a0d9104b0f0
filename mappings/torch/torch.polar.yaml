api: torch.polar
description:
  zh: 由模和辐角组成复数 Tensor。
  en: Builds a complex tensor from magnitudes and angles.
signature: (abs, angle, *, out=None)
paddle:
  api: paddle.polar
  signature: (abs, angle, name=None, *, out=None)
params:
  - torch: abs
    paddle: abs
    note:
      zh: 各复数的模。
      en: The magnitudes.
  - torch: angle
    paddle: angle
    note:
      zh: 各复数的辐角，单位为弧度。
      en: The angles, in radians.
  - torch: out
    paddle: out
