api: torch.finfo.max
description:
  zh: 最大的有限值。
  en: The largest finite value.
paddle:
  api: paddle.finfo.max
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).max for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).max for dtype in dtypes]
