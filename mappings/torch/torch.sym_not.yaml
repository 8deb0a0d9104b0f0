api: torch.sym_not
description:
  zh: 对布尔值取反，也适用于编译时的符号值。
  en: Negates a truth value; it also takes the symbolic values of compiled code.
signature: (a)
recipe: not a
examples:
  - setup: flag = True
    torch: result = torch.sym_not(flag)
    paddle: result = not flag
probe:
  calls: [torch.sym_not(True)]
