api: torch.cuda.reset_accumulated_host_memory_stats
description:
  zh: 把锁页内存的累计分配次数清零。
  en: Resets the running totals of pinned allocations.
state: removable
reason:
  zh: Paddle 不提供这些计数，也就无需清零。
  en: Paddle offers no such counts, so there is nothing to reset.
signature: ()
recipe: 'None'
