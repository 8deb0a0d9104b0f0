api: torch.dtype.is_complex
description:
  zh: 是否为复数类型。
  en: Whether the dtype is a complex one.
recipe: "'COMPLEX' in self.name"
examples:
  - torch: |-
      dtype = torch.complex64
      result = dtype.is_complex
    paddle: |-
      dtype = paddle.complex64
      result = 'COMPLEX' in dtype.name
  - torch: |-
      dtypes = (torch.bool, torch.uint8, torch.int64, torch.bfloat16, torch.float32, torch.complex64)
      result = [dtype.is_complex for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.bool, paddle.uint8, paddle.int64, paddle.bfloat16, paddle.float32, paddle.complex64)
      result = ['COMPLEX' in dtype.name for dtype in dtypes]
  - title:
      zh: 有 Tensor 时，直接问它
      en: With a tensor at hand, ask the tensor
    setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.dtype.is_complex
    paddle: result = x.is_complex()
