api: torch.set_autocast_cpu_dtype
description:
  zh: 设置 CPU 上自动混合精度所用的类型；已弃用。
  en: Sets the dtype that autocast uses on the CPU; deprecated.
state: missing
reason:
  zh: Paddle 没有公开的全局开关。把相关代码放进 `with paddle.amp.auto_cast(dtype='bfloat16'):`；动态图下它在 CPU 上不起作用。
  en: Paddle has no public global switch. Put the code inside `with paddle.amp.auto_cast(dtype='bfloat16'):`, which in dynamic mode does nothing on a CPU.
