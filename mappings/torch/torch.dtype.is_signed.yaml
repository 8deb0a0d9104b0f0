api: torch.dtype.is_signed
description:
  zh: 这种类型能否表示负数。
  en: Whether the dtype can hold negative numbers.
recipe: not self.name.startswith(('UINT', 'BOOL'))
examples:
  - torch: |-
      dtype = torch.int64
      result = dtype.is_signed
    paddle: |-
      dtype = paddle.int64
      result = not dtype.name.startswith(('UINT', 'BOOL'))
  - torch: |-
      dtypes = (torch.bool, torch.uint8, torch.int64, torch.bfloat16, torch.float32, torch.complex64)
      result = [dtype.is_signed for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.bool, paddle.uint8, paddle.int64, paddle.bfloat16, paddle.float32, paddle.complex64)
      result = [not dtype.name.startswith(('UINT', 'BOOL')) for dtype in dtypes]
