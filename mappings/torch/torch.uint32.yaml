api: torch.uint32
description:
  zh: 32 位无符号整数类型。
  en: The unsigned 32-bit integer dtype.
paddle:
  api: paddle.uint32
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.uint32)
      result = y.to(torch.int64), y.dtype == torch.uint32
    paddle: |-
      y = x.to(paddle.uint32)
      result = y.to(paddle.int64), y.dtype == paddle.uint32
caveats:
  - note:
      zh: 直接创建这种类型的 Tensor 时，Paddle 会报错。先创建 `int64` Tensor 再转换。
      en: When a tensor is created with this dtype, Paddle raises. Create it as `int64`, and cast.
    inputs: [later-use]
    usual: true
    example:
      torch: result = torch.tensor([1, 2], dtype=torch.uint32).to(torch.int64)
      paddle: result = paddle.tensor([1, 2], dtype=paddle.uint32).to(paddle.int64)
    remedy: result = paddle.tensor([1, 2]).to(paddle.uint32).to(paddle.int64)
