api: torch.cuda.host_memory_stats
description:
  zh: 锁页内存分配器的各项统计。
  en: The statistics of the pinned-memory allocator.
state: missing
reason:
  zh: Paddle 没有公开锁页内存的统计。删去它，或用操作系统的工具查看进程的内存。
  en: Paddle has no public statistics of pinned memory. Delete it, or watch the process's memory with the system's tools.
signature: ()
