api: torch.thread_safe_generator
description:
  zh: 在数据加载线程中返回该线程的随机数生成器，其他场合返回 `None`。
  en: The random generator of a data-loading thread, and `None` anywhere else.
state: removable
reason:
  zh: Paddle 的 `DataLoader` 以进程作为 worker，各用各的全局生成器。删除它和 `generator` 参数。
  en: The workers of a `DataLoader` in Paddle are processes, each with its own global generator. Delete the call and the `generator` argument.
