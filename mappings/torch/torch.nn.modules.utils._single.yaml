api: torch.nn.modules.utils._single
description:
  zh: 把单个值变成一元组，可迭代对象则原样转成元组。
  en: Turns a single value into a tuple of one, and an iterable into a tuple as it is.
signature: (x)
recipe: tuple(x) if isinstance(x, (list, tuple)) else (x,)
examples:
  - torch: result = torch.nn.modules.utils._single(3), torch.nn.modules.utils._single([4])
    paddle: |-
      from collections.abc import Iterable

      def single(x):
          return tuple(x) if isinstance(x, Iterable) else (x,) * 1

      result = single(3), single([4])
