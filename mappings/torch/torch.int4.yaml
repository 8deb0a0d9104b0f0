api: torch.int4
description:
  zh: 4 位有符号整数的占位类型，供量化库使用。
  en: A placeholder dtype for signed 4-bit integers, used by quantisation libraries.
state: missing
reason:
  zh: Paddle 没有不足一个字节的类型；把数值存成 `paddle.int8`。
  en: Paddle has no dtype narrower than a byte; keep the values as `paddle.int8`.
