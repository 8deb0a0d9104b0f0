api: torch.finfo.min
description:
  zh: 最小的有限值。
  en: The lowest finite value.
paddle:
  api: paddle.finfo.min
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).min for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).min for dtype in dtypes]
