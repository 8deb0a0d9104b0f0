api: torch.nn.modules.utils._quadruple
description:
  zh: 把单个值变成四元组，可迭代对象则原样转成元组。
  en: Turns a single value into a tuple of four, and an iterable into a tuple as it is.
signature: (x)
recipe: tuple(x) if isinstance(x, (list, tuple)) else (x,) * 4
examples:
  - torch: result = torch.nn.modules.utils._quadruple(3)
    paddle: result = (3,) * 4
