api: torch.cuda.memory_reserved
description:
  zh: 分配器当前持有的显存字节数，包括缓存。
  en: The bytes of GPU memory that the allocator holds now, cache included.
signature: (device=None)
paddle:
  api: paddle.cuda.memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
