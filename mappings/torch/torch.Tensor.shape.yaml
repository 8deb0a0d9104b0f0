api: torch.Tensor.shape
description:
  zh: 各维的长度。
  en: The length of each dimension.
paddle:
  api: paddle.Tensor.shape
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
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
