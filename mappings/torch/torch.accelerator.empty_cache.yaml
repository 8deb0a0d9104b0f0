api: torch.accelerator.empty_cache
description:
  zh: 释放缓存而未使用的设备内存。
  en: Releases device memory that is cached and unused.
signature: ()
recipe: paddle.cuda.empty_cache()
probe:
  skip:
    zh: 需要加速设备。
    en: Needs an accelerator.
