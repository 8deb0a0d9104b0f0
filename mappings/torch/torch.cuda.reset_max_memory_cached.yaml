api: torch.cuda.reset_max_memory_cached
description:
  zh: 重新开始统计分配器持有显存的峰值；已弃用。
  en: Restarts tracking of the peak memory held by the allocator; deprecated.
signature: (device=None)
paddle:
  api: paddle.device.cuda.reset_max_memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
examples:
  - torch: torch.cuda.reset_max_memory_cached()
    paddle: paddle.device.cuda.reset_max_memory_reserved()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
