api: torch._scaled_mm
description:
  zh: 带缩放系数的 float8 矩阵乘法。
  en: A float8 matrix product with scales.
state: missing
reason:
  zh: Paddle 没有参数相同的接口。先转成 bfloat16 并乘上缩放系数，再用 `paddle.matmul`。
  en: Paddle has nothing with these parameters. Cast to bfloat16, multiply by the scales, and use `paddle.matmul`.
