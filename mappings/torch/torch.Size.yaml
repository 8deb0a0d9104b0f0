api: torch.Size
description:
  zh: 表示形状的整数序列。
  en: A sequence of integers that stands for a shape.
signature: (iterable=(), /)
paddle:
  api: paddle.Size
  signature: (iterable=(), /)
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
older:
  - recipe: list(iterable)
    note:
      zh: 形状是普通的列表，没有 `numel`。
      en: A shape is a plain list, which has no `numel`.
probe:
  calls: ['torch.Size([2, 3])']
caveats:
  - shared: shape_is_a_list
    example:
      torch: 'result = {(2, 3): 1}[torch.Size([2, 3])]'
      paddle: 'result = {(2, 3): 1}[paddle.Size([2, 3])]'
  - shared: shape_is_no_tuple
    example:
      torch: result = isinstance(torch.Size([2, 3]), tuple)
      paddle: result = isinstance(paddle.Size([2, 3]), tuple)
