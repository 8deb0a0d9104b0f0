api: torch.nn.modules.utils._pair
description:
  zh: 把单个值变成二元组，可迭代对象则原样转成元组。
  en: Turns a single value into a tuple of two, and an iterable into a tuple as it is.
signature: (x)
recipe: tuple(x) if isinstance(x, (list, tuple)) else (x, x,)
examples:
  - torch: result = torch.nn.modules.utils._pair(3), torch.nn.modules.utils._pair([4, 5])
    paddle: |-
      from collections.abc import Iterable

      def pair(x):
          return tuple(x) if isinstance(x, Iterable) else (x,) * 2

      result = pair(3), pair([4, 5])
