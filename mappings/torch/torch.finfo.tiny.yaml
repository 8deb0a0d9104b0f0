api: torch.finfo.tiny
description:
  zh: 最小的正规正数。
  en: The smallest positive normal number.
paddle:
  api: paddle.finfo.tiny
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).tiny for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).tiny for dtype in dtypes]
