api: torch.cuda.device_count
description:
  zh: 可用的 GPU 个数。
  en: The number of GPUs available.
signature: ()
paddle:
  api: paddle.cuda.device_count
  signature: ()
older:
  - paddle:
      api: paddle.device.cuda.device_count
probe:
  skip:
    zh: 有 GPU 时，比较结果才有意义。
    en: Comparing the answers means something only with a GPU.
