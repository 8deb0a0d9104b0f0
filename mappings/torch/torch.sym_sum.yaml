api: torch.sym_sum
description:
  zh: 求若干整数的和，也适用于编译时的符号值。
  en: Adds up integers; it also takes the symbolic values of compiled code.
signature: (*args)
recipe: sum(args[0] if isinstance(args[0], (list, tuple)) else args)
examples:
  - torch: result = torch.sym_sum([2, 3, 4])
    paddle: result = sum([2, 3, 4])
probe:
  calls: ['torch.sym_sum([2, 3, 4])']
