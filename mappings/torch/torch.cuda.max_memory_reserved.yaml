api: torch.cuda.max_memory_reserved
description:
  zh: 分配器持有显存的峰值字节数。
  en: The peak bytes of GPU memory held by the allocator.
signature: (device=None)
paddle:
  api: paddle.cuda.max_memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
