api: torch.amp.is_autocast_available
description:
  zh: 某类设备是否支持自动混合精度。
  en: Whether a kind of device supports mixed precision.
state: missing
reason:
  zh: Paddle 不按设备种类回答这个问题。用 `paddle.amp.is_float16_supported` 或 `paddle.amp.is_bfloat16_supported` 查询当前设备；不支持时 `auto_cast` 只会给出警告。
  en: Paddle does not answer this by kind of device. Ask `paddle.amp.is_float16_supported` or `paddle.amp.is_bfloat16_supported` about the current one; without support, `auto_cast` only warns.
signature: (device_type)
