api: torch.uint16
description:
  zh: 16 位无符号整数类型。
  en: The unsigned 16-bit integer dtype.
paddle:
  api: paddle.uint16
prose:
  zh: 用作数据类型时只需改前缀，区别只在它的名字。不要写成字符串 `'uint16'`，Paddle 会把它当作 bfloat16。
  en: As a dtype it needs only the new prefix; what differs is its name. Do not write the string `'uint16'`, which Paddle takes for bfloat16.
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.uint16)
      result = y.to(torch.int64), y.dtype == torch.uint16
    paddle: |-
      y = x.to(paddle.uint16)
      result = y.to(paddle.int64), y.dtype == paddle.uint16
  - title:
      zh: 取得类型的名字
      en: Getting the dtype’s name
    torch: result = str(torch.uint16).partition('.')[2]
    paddle: result = paddle.uint16.name.lower()
caveats:
  - note:
      zh: 把这种类型转成字符串或打印时，Paddle 把它显示为 `bfloat16`，尽管存放的确实是整数。改用 `name` 属性。
      en: When this dtype is printed or made a string, Paddle calls it `bfloat16`, although it does hold integers. Read its `name` instead.
    example:
      torch: result = str(torch.uint16).partition('.')[2]
      paddle: result = str(paddle.uint16).partition('.')[2]
    remedy: result = paddle.uint16.name.lower()
