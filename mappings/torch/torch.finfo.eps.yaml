api: torch.finfo.eps
description:
  zh: 1 与下一个可表示的数之间的距离。
  en: The distance from 1 to the next number that can be stored.
paddle:
  api: paddle.finfo.eps
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).eps for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).eps for dtype in dtypes]
