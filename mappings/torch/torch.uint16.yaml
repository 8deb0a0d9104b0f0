api: torch.uint16
description:
  zh: 16 位无符号整数类型。
  en: The unsigned 16-bit integer dtype.
paddle:
  api: paddle.uint16
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.uint16)
      result = y.to(torch.int64), y.dtype == torch.uint16
    paddle: |-
      y = x.to(paddle.uint16)
      result = y.to(paddle.int64), y.dtype == paddle.uint16
caveats:
  - note:
      zh: 把这种类型转成字符串或打印时，Paddle 把它显示为 `bfloat16`，尽管存放的确实是整数。改用 `name` 属性。
      en: When this dtype is printed or made a string, Paddle calls it `bfloat16`, although it does hold integers. Read its `name` instead.
    example:
      torch: result = str(torch.uint16).partition('.')[2]
      paddle: result = str(paddle.uint16).partition('.')[2]
    remedy: result = paddle.uint16.name.lower()
