api: torch.Tensor.angle
description:
  zh: 逐元素求复数的辐角，单位为弧度。
  en: The phase angle of each element, in radians.
signature: ()
paddle:
  api: paddle.Tensor.angle
  signature: (name=None)
caveats:
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = x.angle()
      paddle: result = x.angle()
