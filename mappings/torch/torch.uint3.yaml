api: torch.uint3
description:
  zh: 3 位无符号整数的占位类型，供量化库使用。
  en: A placeholder dtype for unsigned 3-bit integers, used by quantisation libraries.
state: missing
reason:
  zh: Paddle 没有不足一个字节的类型；把数值存成 `paddle.uint8`。
  en: Paddle has no dtype narrower than a byte; keep the values as `paddle.uint8`.
