api: torch.bfloat16
description:
  zh: 16 位浮点类型，范围与 `float32` 相同，精度较低。
  en: The 16-bit floating-point dtype with the range of `float32` and less precision.
paddle:
  api: paddle.bfloat16
examples:
  - setup: x = torch.tensor([1.5, 0.0, 100.25])
    torch: |-
      y = x.to(torch.bfloat16)
      result = y, y.dtype == torch.bfloat16
    paddle: |-
      y = x.to(paddle.bfloat16)
      result = y, y.dtype == paddle.bfloat16
caveats:
  - shared: half_arithmetic_on_cpu
    when:
      device: cpu
    example:
      setup: x = torch.tensor([1.5, 0.0, 100.25])
      torch: |-
        y = x.to(torch.bfloat16)
        result = y + y
      paddle: |-
        y = x.to(paddle.bfloat16)
        result = y + y
    remedy: |-
      y = x.to(paddle.bfloat16)
      result = (y.float() + y.float()).to(y.dtype)
  - note:
      zh: 对这种类型的 Tensor 调用 `numpy()` 时，Paddle 返回 `uint16` 的二进制表示而不是数值，且不报错；PyTorch 会报错。先转成 `float32`。
      en: When `numpy()` is called on such a tensor, Paddle silently returns its bits as `uint16`, not its values, while PyTorch raises. Cast to `float32` first.
    inputs: [later-use]
    signs: [numpy]
    example:
      setup: x = torch.tensor([1.5, 0.0, 100.25])
      torch: result = x.to(torch.bfloat16).float().numpy()
      paddle: result = x.to(paddle.bfloat16).numpy()
    remedy: result = x.to(paddle.bfloat16).float().numpy()
