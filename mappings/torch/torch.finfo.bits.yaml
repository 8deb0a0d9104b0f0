api: torch.finfo.bits
description:
  zh: 这种类型占用的位数。
  en: How many bits the dtype takes.
paddle:
  api: paddle.finfo.bits
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).bits for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).bits for dtype in dtypes]
