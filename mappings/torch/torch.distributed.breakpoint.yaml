api: torch.distributed.breakpoint
description:
  zh: 在一个进程里进入调试器，其余进程等待。
  en: Enters the debugger in one process while the others wait.
state: missing
reason:
  zh: Paddle 没有这个函数。在一个进程里调用 Python 的 `breakpoint()`，之后所有进程调用 `paddle.distributed.barrier`。
  en: Paddle has no such function. Call Python's `breakpoint()` in one process, and then `paddle.distributed.barrier` in all.
signature: (rank=0, skip=0, timeout_s=3600)
