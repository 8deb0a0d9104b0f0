api: torch._check
description:
  zh: 条件不成立时抛出 `RuntimeError`，并把条件告诉编译器。
  en: Raises `RuntimeError` unless a condition holds, and tells the compiler of it.
signature: (cond, message=None)
recipe: check_that(cond, message)
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      torch._check(x.shape[0] == 2, lambda: 'two rows')
      result = x
    paddle: |-
      if not x.shape[0] == 2:
          raise RuntimeError('two rows')
      result = x
