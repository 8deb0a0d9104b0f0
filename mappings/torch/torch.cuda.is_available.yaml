api: torch.cuda.is_available
description:
  zh: 是否有可用的 GPU。
  en: Whether a GPU is available.
signature: ()
paddle:
  api: paddle.cuda.is_available
  signature: ()
examples:
  - torch: |-
      device = 'cuda' if torch.cuda.is_available() else 'cpu'
      result = torch.ones(2, device=device)
    paddle: |-
      device = 'cuda' if paddle.cuda.is_available() else 'cpu'
      result = paddle.ones(2, device=device)
    skip:
      zh: 有 GPU 时，比较结果才有意义。
      en: Comparing the answers means something only with a GPU.
older:
  - recipe: paddle.device.cuda.device_count() > 0
probe:
  skip:
    zh: 有 GPU 时，比较结果才有意义。
    en: Comparing the answers means something only with a GPU.
