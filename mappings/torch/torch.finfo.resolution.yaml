api: torch.finfo.resolution
description:
  zh: 十进制下的近似精度。
  en: The approximate precision in decimal terms.
paddle:
  api: paddle.finfo.resolution
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).resolution for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).resolution for dtype in dtypes]
