api: torch.cuda.reset_peak_host_memory_stats
description:
  zh: 重新开始统计锁页内存的峰值。
  en: Starts the count of peak pinned memory anew.
state: removable
reason:
  zh: Paddle 不提供这些计数，也就无需清零。
  en: Paddle offers no such counts, so there is nothing to reset.
signature: ()
recipe: 'None'
