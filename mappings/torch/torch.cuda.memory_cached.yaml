api: torch.cuda.memory_cached
description:
  zh: 分配器当前持有的显存字节数，是 `memory_reserved` 已弃用的旧名。
  en: The bytes of GPU memory that the allocator holds now; the deprecated former name of `memory_reserved`.
signature: (device=None)
paddle:
  api: paddle.cuda.memory_reserved
  signature: (device=None)
params:
  - torch: device
    paddle: device
examples:
  - torch: result = torch.cuda.memory_cached()
    paddle: result = paddle.cuda.memory_reserved()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
