api: torch.Size
url: search
description:
  zh: 表示形状的整数序列。
  en: A sequence of integers that stands for a shape.
signature: (iterable=(), /)
paddle:
  api: paddle.Size
  signature: (iterable=(), /)
  url: search
params:
  - torch: iterable
    paddle: iterable
    note:
      zh: 各维的长度。
      en: The length of each dimension.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: |-
      size = torch.Size([2, 3])
      result = size.numel(), size == x.shape
    paddle: |-
      size = paddle.Size([2, 3])
      result = size.numel(), size == x.shape
probe:
  calls:
    - torch.Size([2, 3])
caveats:
  - note:
      zh: Paddle 的形状是列表而不是元组：不能用作字典的键，`isinstance(…, tuple)` 也为假。需要时用 `tuple` 转换。
      en: 'Paddle’s shape is a list, not a tuple: it cannot be a dict key, and `isinstance(…, tuple)` is false. Convert it with `tuple` where that matters.'
    example:
      torch: result = isinstance(torch.Size([2, 3]), tuple)
      paddle: result = isinstance(paddle.Size([2, 3]), tuple)
