api: torch.distributed.Work
description:
  zh: 尚未完成的一次通信。
  en: A communication that has not finished yet.
state: missing
reason:
  zh: Paddle 不公开这个类。传入 `sync_op=False` 的集合通信返回一个任务，同样有 `wait()`。
  en: Paddle does not expose the class. A collective with `sync_op=False` returns a task, which has `wait()` too.
