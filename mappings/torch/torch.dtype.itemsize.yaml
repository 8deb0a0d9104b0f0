api: torch.dtype.itemsize
description:
  zh: 每个元素占用的字节数。
  en: How many bytes each element takes.
recipe: paddle.empty([0], dtype=self).element_size()
examples:
  - torch: |-
      dtype = torch.float32
      result = dtype.itemsize
    paddle: |-
      dtype = paddle.float32
      result = paddle.empty([0], dtype=dtype).element_size()
  - torch: |-
      dtypes = (torch.bool, torch.uint8, torch.int64, torch.bfloat16, torch.float32, torch.complex64)
      result = [dtype.itemsize for dtype in dtypes]
    paddle: |-
      dtypes = (paddle.bool, paddle.uint8, paddle.int64, paddle.bfloat16, paddle.float32, paddle.complex64)
      result = [paddle.empty([0], dtype=dtype).element_size() for dtype in dtypes]
  - title:
      zh: 有 Tensor 时，直接问它
      en: With a tensor at hand, ask the tensor
    setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.dtype.itemsize
    paddle: result = x.element_size()
