api: torch.finfo.dtype
description:
  zh: 所查询类型的名称，是字符串。
  en: The name of the dtype, as a string.
paddle:
  api: paddle.finfo.dtype
examples:
  - torch: |-
      dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
      result = [torch.finfo(dtype).dtype for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64)
      result = [paddle.finfo(dtype).dtype for dtype in dtypes]
