api: torch.cuda.is_tf32_supported
description:
  zh: 当前的 GPU 是否支持 TF32。
  en: Whether the current GPU supports TF32.
signature: ()
recipe: paddle.cuda.is_available() and paddle.cuda.get_device_capability()[0] >= 8
