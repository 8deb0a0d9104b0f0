api: torch.cuda.get_sync_debug_mode
description:
  zh: 返回同步调试的模式。
  en: Returns the mode of that debugging of waits.
state: removable
reason:
  zh: 它只用于调试，Paddle 没有这种提示；用 `paddle.profiler.Profiler` 可以看到同步。
  en: It is only for debugging, and Paddle has no such warning; `paddle.profiler.Profiler` shows where it waits.
signature: ()
