api: torch.nn.modules.utils._ntuple
description:
  zh: 返回一个函数，它把单个值重复成 `n` 元组，把可迭代对象原样转成元组。
  en: Returns a function that repeats a single value into an `n`-tuple and turns an iterable into a tuple as it is.
signature: (n, name='parse')
recipe: 'lambda x: tuple(x) if isinstance(x, (list, tuple)) else (x,) * n'
examples:
  - torch: |-
      triple = torch.nn.modules.utils._ntuple(3)
      result = triple(2), triple([1, 2])
    paddle: |-
      from collections.abc import Iterable

      def ntuple(n):
          return lambda x: tuple(x) if isinstance(x, Iterable) else (x,) * n

      triple = ntuple(3)
      result = triple(2), triple([1, 2])
