api: torch._check_with
description:
  zh: 条件不成立时抛出指定的异常。
  en: Raises a given exception unless a condition holds.
signature: (error_type, cond, message)
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      torch._check_with(ValueError, x.shape[0] == 2, lambda: 'two rows')
      result = x
    paddle: |-
      if not x.shape[0] == 2:
          raise ValueError('two rows')
      result = x
