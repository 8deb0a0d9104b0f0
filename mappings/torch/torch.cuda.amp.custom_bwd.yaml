api: torch.cuda.amp.custom_bwd
description:
  zh: '`torch.amp.custom_bwd` 用于 CUDA 的旧写法。'
  en: The older, CUDA-only form of `torch.amp.custom_bwd`.
state: missing
reason:
  zh: Paddle 没有这个装饰器。删去它；需要固定精度时，在 `PyLayer` 的 `forward` 和 `backward` 里用 `astype` 转换输入，并把计算放进 `paddle.amp.auto_cast(enable=False)`。
  en: Paddle has no such decorator. Delete it; for a fixed precision, cast the inputs with `astype` in the `forward` and `backward` of the `PyLayer`, and compute inside `paddle.amp.auto_cast(enable=False)`.
signature: (bwd)
