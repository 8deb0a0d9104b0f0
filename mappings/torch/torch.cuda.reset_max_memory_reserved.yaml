api: torch.cuda.reset_max_memory_reserved
description:
  zh: 重置分配器持有显存的峰值；PyTorch 2.13 没有这个名字。
  en: Resets the peak memory held by the allocator; PyTorch 2.13 has no such name.
state: removable
reason:
  zh: PyTorch 中起这个作用的是 `torch.cuda.reset_peak_memory_stats`，Paddle 则确有同名函数。
  en: In PyTorch `torch.cuda.reset_peak_memory_stats` does this job. Paddle does have a function of this name.
alternatives:
  - api: paddle.device.cuda.reset_max_memory_reserved
    note:
      zh: 只重置这一项峰值。
      en: Resets this one peak.
