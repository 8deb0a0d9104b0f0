api: torch.cuda.reset_accumulated_memory_stats
description:
  zh: 把显存的累计分配次数清零。
  en: Resets the running totals of GPU allocations.
state: removable
reason:
  zh: Paddle 不提供这些计数，也就无需清零。
  en: Paddle offers no such counts, so there is nothing to reset.
signature: (device=None)
recipe: 'None'
