api: torch.Tensor.rad2deg
description:
  zh: 把各元素从弧度换算成角度。
  en: Converts each element from radians to degrees.
signature: ()
paddle:
  api: paddle.Tensor.rad2deg
  signature: (name=None)
examples:
  - title:
      zh: uint8 输入
      en: uint8 input
    setup: x = torch.tensor([30, 200], dtype=torch.uint8)
    torch: result = x.rad2deg()
    paddle: result = x.astype('float32').rad2deg()
caveats:
  - shared: uint8_angles
    example:
      setup: x = torch.tensor([30, 200], dtype=torch.uint8)
      torch: result = x.rad2deg()
      paddle: result = x.rad2deg()
