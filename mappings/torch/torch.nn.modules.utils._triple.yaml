api: torch.nn.modules.utils._triple
description:
  zh: 把单个值变成三元组，可迭代对象则原样转成元组。
  en: Turns a single value into a tuple of three, and an iterable into a tuple as it is.
signature: (x)
recipe: tuple(x) if isinstance(x, (list, tuple)) else (x, x, x,)
examples:
  - torch: result = torch.nn.modules.utils._triple(3), torch.nn.modules.utils._triple([4, 5, 6])
    paddle: |-
      from collections.abc import Iterable

      def triple(x):
          return tuple(x) if isinstance(x, Iterable) else (x,) * 3

      result = triple(3), triple([4, 5, 6])
