api: torch.cuda.reset_max_memory_reserved
description:
  zh: 重新开始统计分配器持有显存的峰值。
  en: Restarts tracking of the peak memory held by the allocator.
signature: (device=None)
paddle:
  api: paddle.cuda.reset_max_memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
examples:
  - torch: torch.cuda.reset_peak_memory_stats()
    paddle: paddle.cuda.reset_max_memory_reserved()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - note:
      zh: PyTorch 没有这个名字，要用 `torch.cuda.reset_peak_memory_stats` 一次重置所有峰值；Paddle 的这个函数只重置这一项。
      en: PyTorch has no such name, and resets every peak at once with `torch.cuda.reset_peak_memory_stats`; this Paddle function resets just the one.
    when:
      torch: absent
