api: torch.iinfo.bits
description:
  zh: 这种类型占用的位数。
  en: How many bits the dtype takes.
paddle:
  api: paddle.iinfo.bits
examples:
  - torch: |-
      dtypes = (torch.uint8, torch.int8, torch.int32, torch.int64)
      result = [torch.iinfo(dtype).bits for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.uint8, paddle.int8, paddle.int32, paddle.int64)
      result = [paddle.iinfo(dtype).bits for dtype in dtypes]
