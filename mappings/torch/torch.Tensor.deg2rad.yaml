api: torch.Tensor.deg2rad
description:
  zh: 把各元素从角度换算成弧度。
  en: Converts each element from degrees to radians.
signature: ()
paddle:
  api: paddle.Tensor.deg2rad
  signature: (name=None)
caveats:
  - shared: uint8_angles
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = x.deg2rad()
      paddle: result = x.deg2rad()
