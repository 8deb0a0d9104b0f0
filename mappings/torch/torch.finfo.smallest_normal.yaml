api: torch.finfo.smallest_normal
description:
  zh: 最小的正规正数，与 `tiny` 相同。
  en: The smallest positive normal number, the same as `tiny`.
paddle:
  api: paddle.finfo.smallest_normal
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).smallest_normal for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).smallest_normal for dtype in dtypes]
