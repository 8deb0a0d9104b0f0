api: torch.signbit
description:
  zh: 逐元素判断符号位是否为 1，返回布尔 Tensor。
  en: Tests whether each element’s sign bit is set, giving a boolean tensor.
signature: (input, *, out=None)
paddle:
  api: paddle.signbit
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要读取符号位的实数，`-0.0` 也算作负。
      en: The real values whose sign bit is read; `-0.0` counts as negative.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x, dtype=torch.bool)
    torch: result = torch.signbit(x, out=out)
    paddle: result = paddle.assign(paddle.signbit(x), out)
