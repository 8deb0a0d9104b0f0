api: torch.amp.custom_bwd
description:
  zh: 让自定义运算的反向沿用前向的混合精度状态。
  en: Makes a custom operation's backward pass use the forward's mixed-precision state.
state: missing
reason:
  zh: Paddle 没有这个装饰器。删去它；需要固定精度时，在 `PyLayer` 的 `forward` 和 `backward` 里用 `astype` 转换输入，并把计算放进 `paddle.amp.auto_cast(enable=False)`。
  en: Paddle has no such decorator. Delete it; for a fixed precision, cast the inputs with `astype` in the `forward` and `backward` of the `PyLayer`, and compute inside `paddle.amp.auto_cast(enable=False)`.
signature: (bwd=None, *, device_type)
