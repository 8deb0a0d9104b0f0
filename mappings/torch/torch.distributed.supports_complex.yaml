api: torch.distributed.supports_complex
description:
  zh: 某种归约是否适用于复数。
  en: Whether a reduction works on complex numbers.
state: missing
reason:
  zh: Paddle 没有这项查询。对复数求和或求平均时，先用 `paddle.as_real` 转成实数。
  en: Paddle has no such query. To sum or average complex numbers, turn them into real ones with `paddle.as_real` first.
signature: (reduceOp)
