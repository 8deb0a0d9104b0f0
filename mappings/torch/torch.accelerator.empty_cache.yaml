api: torch.accelerator.empty_cache
description:
  zh: 释放缓存而未使用的设备内存。
  en: Releases device memory that is cached and unused.
signature: ()
paddle:
  api: paddle.cuda.empty_cache
  signature: ()
recipe: paddle.cuda.empty_cache() if paddle.is_compiled_with_cuda() else None
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
prose:
  zh: CPU 版的 Paddle 调用 `paddle.cuda.empty_cache()` 会报错；代码也要在 CPU 上运行时，先检查 `paddle.is_compiled_with_cuda()`。
  en: '`paddle.cuda.empty_cache()` raises in a CPU build of Paddle. If the code must run on a CPU too, check `paddle.is_compiled_with_cuda()` first.'
examples:
  - torch: torch.accelerator.empty_cache()
    paddle: |-
      if paddle.is_compiled_with_cuda():
          paddle.cuda.empty_cache()
    skip:
      zh: 需要加速设备。
      en: Needs an accelerator.
