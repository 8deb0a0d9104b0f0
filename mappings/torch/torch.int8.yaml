api: torch.int8
description:
  zh: 8 位有符号整数类型。
  en: The signed 8-bit integer dtype.
paddle:
  api: paddle.int8
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.int8)
      result = y, y.dtype == torch.int8
    paddle: |-
      y = x.to(paddle.int8)
      result = y, y.dtype == paddle.int8
caveats:
  - note:
      zh: 在 CPU 上，两个 `int8` Tensor 相乘时，Paddle 因缺少算子而报错。先转成 `int32`。
      en: On a CPU, Paddle has no kernel to multiply two `int8` tensors, and raises. Compute in `int32`.
    inputs: [later-use]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([1, -2, 3])
      torch: |-
        y = x.to(torch.int8)
        result = y * y
      paddle: |-
        y = x.to(paddle.int8)
        result = y * y
    remedy: |-
      y = x.to(paddle.int8)
      result = (y.int() * y.int()).to(y.dtype)
