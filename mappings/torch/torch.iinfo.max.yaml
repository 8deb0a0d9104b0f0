api: torch.iinfo.max
description:
  zh: 最大的有限值。
  en: The largest finite value.
paddle:
  api: paddle.iinfo.max
examples:
  - torch: |-
      dtypes = (torch.uint8, torch.int8, torch.int32, torch.int64)
      result = [torch.iinfo(dtype).max for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.uint8, paddle.int8, paddle.int32, paddle.int64)
      result = [paddle.iinfo(dtype).max for dtype in dtypes]
