api: torch._grouped_mm
description:
  zh: 一次计算多组大小不一的矩阵乘法。
  en: Computes several matrix products of differing sizes at once.
state: missing
reason:
  zh: Paddle 没有参数相同的接口。按 `offs` 切开，对每一组调用 `paddle.matmul`，再拼接。
  en: Paddle has nothing with these parameters. Split at `offs`, call `paddle.matmul` on each group, and concatenate.
