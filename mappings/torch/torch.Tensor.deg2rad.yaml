api: torch.Tensor.deg2rad
description:
  zh: 把各元素从角度换算成弧度。
  en: Converts each element from degrees to radians.
signature: ()
paddle:
  api: paddle.Tensor.deg2rad
  signature: (name=None)
examples:
  - title:
      zh: uint8 输入
      en: uint8 input
    setup: x = torch.tensor([30, 200], dtype=torch.uint8)
    torch: result = x.deg2rad()
    paddle: result = x.astype('float32').deg2rad()
caveats:
  - shared: uint8_angles
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = x.deg2rad()
      paddle: result = x.deg2rad()
