api: torch.float8_e8m0fnu
description:
  zh: 只有指数的 8 位浮点类型，用于存放缩放系数。
  en: An 8-bit floating-point dtype that is all exponent, for scale factors.
state: missing
reason:
  zh: Paddle 没有这种类型；把缩放系数存成 `float32`。
  en: Paddle has no such dtype; keep the scales as `float32`.
