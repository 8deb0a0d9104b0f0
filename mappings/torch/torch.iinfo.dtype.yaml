api: torch.iinfo.dtype
description:
  zh: 所查询类型的名称，是字符串。
  en: The name of the dtype, as a string.
paddle:
  api: paddle.iinfo.dtype
examples:
  - torch: |-
      dtypes = (torch.uint8, torch.int8, torch.int32, torch.int64)
      result = [torch.iinfo(dtype).dtype for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.uint8, paddle.int8, paddle.int32, paddle.int64)
      result = [paddle.iinfo(dtype).dtype for dtype in dtypes]
