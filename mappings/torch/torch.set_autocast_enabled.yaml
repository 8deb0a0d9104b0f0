api: torch.set_autocast_enabled
description:
  zh: 打开或关闭某类设备上的自动混合精度。
  en: Turns autocast on or off for a kind of device.
state: missing
reason:
  zh: Paddle 没有公开的全局开关。把相关代码放进 `with paddle.amp.auto_cast(enable=enabled):`。
  en: Paddle has no public global switch. Put the code inside `with paddle.amp.auto_cast(enable=enabled):`.
