api: torch.cuda.max_memory_cached
description:
  zh: '`max_memory_reserved` 已弃用的旧名。'
  en: The deprecated former name of `max_memory_reserved`.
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
