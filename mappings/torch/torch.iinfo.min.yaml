api: torch.iinfo.min
description:
  zh: 最小的有限值。
  en: The lowest finite value.
paddle:
  api: paddle.iinfo.min
examples:
  - torch: |-
      dtypes = (torch.uint8, torch.int8, torch.int32, torch.int64)
      result = [torch.iinfo(dtype).min for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.uint8, paddle.int8, paddle.int32, paddle.int64)
      result = [paddle.iinfo(dtype).min for dtype in dtypes]
