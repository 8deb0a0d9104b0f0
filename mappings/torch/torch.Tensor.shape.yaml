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
  - title:
      zh: 用作字典的键
      en: As a dict key
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: 'result = {(2, 3): 1}[x.shape]'
    paddle: 'result = {(2, 3): 1}[tuple(x.shape)]'
caveats:
  - note:
      zh: Paddle 的形状是列表而不是元组：不能用作字典的键，`isinstance(…, tuple)` 也为假。需要时用 `tuple` 转换。
      en: 'Paddle’s shape is a list, not a tuple: it cannot be a dict key, and `isinstance(…, tuple)` is false. Convert it with `tuple` where that matters.'
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = isinstance(x.shape, tuple)
      paddle: result = isinstance(x.shape, tuple)
