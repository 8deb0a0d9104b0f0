api: torch.cuda.memory_cached
description:
  zh: '`memory_reserved` 已弃用的旧名。'
  en: The deprecated former name of `memory_reserved`.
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
