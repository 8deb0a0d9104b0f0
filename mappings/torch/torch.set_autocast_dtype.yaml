api: torch.set_autocast_dtype
description:
  zh: 设置某类设备上自动混合精度所用的类型。
  en: Sets the dtype that autocast uses on a kind of device.
state: missing
reason:
  zh: Paddle 没有公开的全局开关。把相关代码放进 `with paddle.amp.auto_cast(dtype='bfloat16'):`。
  en: Paddle has no public global switch. Put the code inside `with paddle.amp.auto_cast(dtype='bfloat16'):`.
