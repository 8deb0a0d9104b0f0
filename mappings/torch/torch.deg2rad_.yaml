api: torch.deg2rad_
description:
  zh: 把各元素从角度换算成弧度；结果写回原 Tensor。
  en: Converts each element from degrees to radians; the result is written in place.
signature: (input)
recipe: paddle.assign(paddle.deg2rad(input), input)
examples:
  - setup: x = torch.tensor([-90.0, 30.0, 180.0])
    torch: result = torch.deg2rad_(x)
    paddle: result = paddle.assign(paddle.deg2rad(x), x)
