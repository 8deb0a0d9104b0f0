api: torch.Tensor.size
description:
  zh: 返回各维的长度，或其中一维的长度。
  en: Returns the length of every dimension, or of one.
signature: (dim=None)
paddle:
  api: paddle.Tensor.size
  signature: (dim=None)
prose:
  zh: Paddle 的 `x.size` 不加括号时是元素的总数，加括号调用时才与 PyTorch 一样给出形状。
  en: Without brackets, Paddle’s `x.size` is the number of elements; called, it gives the shape as PyTorch does.
params:
  - torch: dim
    paddle: dim
    note:
      zh: 要查询的维度，不指定时返回整个形状。
      en: The dimension to ask about; the whole shape if left out.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.size(), x.size(0), x.size(dim=-1)
    paddle: result = x.size(), x.size(0), x.size(dim=-1)
  - title:
      zh: 用 `shape` 的写法
      en: With `shape`
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.size(), x.size(0)
    paddle: result = x.shape, x.shape[0]
caveats:
  - note:
      zh: Paddle 的形状是列表而不是元组：不能用作字典的键，`isinstance(…, tuple)` 也为假。需要时用 `tuple` 转换。
      en: 'Paddle’s shape is a list, not a tuple: it cannot be a dict key, and `isinstance(…, tuple)` is false. Convert it with `tuple` where that matters.'
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = isinstance(x.size(), tuple)
      paddle: result = isinstance(x.size(), tuple)
alternatives:
  - api: paddle.Tensor.shape
    note:
      zh: Paddle 代码中惯用的写法。
      en: The usual spelling in Paddle code.
