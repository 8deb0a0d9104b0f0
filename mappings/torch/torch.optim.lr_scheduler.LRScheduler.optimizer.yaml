api: torch.optim.lr_scheduler.LRScheduler.optimizer
description:
  zh: 被调度的优化器。
  en: The optimiser that is scheduled.
state: missing
reason:
  zh: 在 Paddle 中是优化器持有调度器，而不是反过来；请自己保留对优化器的引用。
  en: In Paddle the optimiser holds the scheduler, not the reverse; keep your own reference to the optimiser.
