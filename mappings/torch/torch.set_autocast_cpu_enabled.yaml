api: torch.set_autocast_cpu_enabled
description:
  zh: 打开或关闭 CPU 上的自动混合精度；已弃用。
  en: Turns autocast on or off for the CPU; deprecated.
state: missing
reason:
  zh: Paddle 没有公开的全局开关。把相关代码放进 `with paddle.amp.auto_cast(enable=enabled):`；动态图下它在 CPU 上不起作用。
  en: Paddle has no public global switch. Put the code inside `with paddle.amp.auto_cast(enable=enabled):`, which in dynamic mode does nothing on a CPU.
