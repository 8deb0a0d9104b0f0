api: torch.cuda.max_memory_cached
description:
  zh: 分配器持有显存的峰值字节数，是 `max_memory_reserved` 已弃用的旧名。
  en: The most bytes of GPU memory that the allocator has held; the deprecated former name of `max_memory_reserved`.
signature: (device=None)
paddle:
  api: paddle.cuda.max_memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
examples:
  - torch: result = torch.cuda.max_memory_cached()
    paddle: result = paddle.cuda.max_memory_reserved()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
