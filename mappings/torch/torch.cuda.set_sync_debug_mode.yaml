api: torch.cuda.set_sync_debug_mode
description:
  zh: 让与 GPU 的同步发出警告或报错。
  en: Makes a wait for the GPU warn or raise.
state: removable
reason:
  zh: 它只用于调试，Paddle 没有这种提示；用 `paddle.profiler.Profiler` 可以看到同步。
  en: It is only for debugging, and Paddle has no such warning; `paddle.profiler.Profiler` shows where it waits.
signature: (debug_mode)
recipe: 'None'
