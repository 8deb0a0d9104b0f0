api: torch.sym_ite
description:
  zh: 按条件在两个值中选一个，也适用于编译时的符号值。
  en: Picks one of two values by a condition; it also takes the symbolic values of compiled code.
signature: (b, t, f)
recipe: t if b else f
examples:
  - setup: flag = True
    torch: result = torch.sym_ite(flag, 2, 5)
    paddle: result = 2 if flag else 5
probe:
  calls: ['torch.sym_ite(True, 2, 5)']
