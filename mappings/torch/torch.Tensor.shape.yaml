api: torch.Tensor.shape
description:
  zh: 各维的长度。
  en: The length of each dimension.
paddle:
  api: paddle.Tensor.shape
older:
  - recipe: tuple(self.shape)
    note:
      zh: 这些版本的形状是列表，与元组比较时总不相等，也不能与元组相加。只取下标或解包时不必加 `tuple`。
      en: There a shape is a list, which equals no tuple and cannot be added to one. Indexing and unpacking need no `tuple`.
examples:
  - decisive: true
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.shape[0], x.shape[1:] + (4,), x.shape == (2, 3)
    paddle: result = x.shape[0], x.shape[1:] + (4,), x.shape == (2, 3)
caveats:
  - shared: shape_is_a_list
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: 'result = {(2, 3): 1}[x.shape]'
      paddle: 'result = {(2, 3): 1}[x.shape]'
  - shared: shape_is_no_tuple
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = isinstance(x.shape, tuple)
      paddle: result = isinstance(x.shape, tuple)
