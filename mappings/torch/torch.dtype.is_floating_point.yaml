api: torch.dtype.is_floating_point
description:
  zh: 是否为浮点类型。
  en: Whether the dtype is a floating-point one.
recipe: "'FLOAT' in self.name"
examples:
  - torch: |-
      dtype = torch.float32
      result = dtype.is_floating_point
    paddle: |-
      dtype = paddle.float32
      result = 'FLOAT' in dtype.name
  - torch: |-
      dtypes = (torch.bool, torch.uint8, torch.int64, torch.bfloat16, torch.float32, torch.complex64, torch.float8_e5m2)
      result = [dtype.is_floating_point for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.bool, paddle.uint8, paddle.int64, paddle.bfloat16, paddle.float32, paddle.complex64, paddle.float8_e5m2)
      result = ['FLOAT' in dtype.name for dtype in dtypes]
  - title:
      zh: 有 Tensor 时，直接问它
      en: With a tensor at hand, ask the tensor
    setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.dtype.is_floating_point
    paddle: result = x.is_floating_point()
