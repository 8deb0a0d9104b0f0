api: torch.set_autocast_gpu_dtype
description:
  zh: 设置 GPU 上自动混合精度所用的类型；已弃用。
  en: Sets the dtype that autocast uses on a GPU; deprecated.
state: missing
reason:
  zh: Paddle 没有公开的全局开关。把相关代码放进 `with paddle.amp.auto_cast(dtype='bfloat16'):`。
  en: Paddle has no public global switch. Put the code inside `with paddle.amp.auto_cast(dtype='bfloat16'):`.
