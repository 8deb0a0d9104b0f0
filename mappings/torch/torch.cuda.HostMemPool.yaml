api: torch.cuda.HostMemPool
description:
  zh: 单独的锁页内存池。
  en: A separate pool of pinned memory.
state: missing
reason:
  zh: Paddle 不公开它的显存分配器，也不能换成别的。用 `paddle.empty` 申请显存；分配策略在启动前用环境变量 `FLAGS_allocator_strategy` 选择。
  en: Paddle neither exposes its GPU allocator nor takes another. Get memory with `paddle.empty`, and choose the strategy with the variable `FLAGS_allocator_strategy` before the start.
