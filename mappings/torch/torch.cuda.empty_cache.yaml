api: torch.cuda.empty_cache
description:
  zh: 把分配器缓存中空闲的显存还给驱动。
  en: Returns the allocator's unused cached memory to the driver.
signature: ()
paddle:
  api: paddle.cuda.empty_cache
  signature: ()
recipe: paddle.cuda.empty_cache() if paddle.is_compiled_with_cuda() else None
older:
  - paddle:
      api: paddle.device.cuda.empty_cache
