api: torch.Tensor.chalf
description:
  zh: 转成由两个 float16 组成的复数类型。
  en: Converts to the complex dtype made of two float16 values.
state: missing
reason:
  zh: Paddle 没有 complex32。改用 `x.astype(paddle.complex64)`，占用的内存加倍。
  en: Paddle has no complex32. Use `x.astype(paddle.complex64)`, which takes twice the memory.
