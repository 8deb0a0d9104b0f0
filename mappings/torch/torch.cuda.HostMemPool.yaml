api: torch.cuda.HostMemPool
description:
  zh: 单独的锁页内存池。
  en: A separate pool of pinned memory.
state: missing
reason:
  zh: Paddle 不能单独建立锁页内存池。删去内存池，对需要锁页的 Tensor 调用 `pin_memory()`。
  en: Paddle cannot set up a separate pool of pinned memory. Delete the pool, and call `pin_memory()` on the tensors that need it.
