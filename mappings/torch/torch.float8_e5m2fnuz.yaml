api: torch.float8_e5m2fnuz
description:
  zh: 没有无穷大和负零的 8 位浮点类型。
  en: An 8-bit floating-point dtype with no infinity and no negative zero.
state: missing
reason:
  zh: Paddle 没有这种编码。`paddle.float8_e5m2` 的指数偏移不同，要经 `float32` 转换数值，不能照搬字节。
  en: Paddle lacks this encoding. `paddle.float8_e5m2` has another exponent bias, so convert the values through `float32` and do not copy the bytes.
