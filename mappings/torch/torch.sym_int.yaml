api: torch.sym_int
description:
  zh: 把数向零取整，也适用于编译时的符号值。
  en: Truncates a number to an integer; it also takes the symbolic values of compiled code.
signature: (a)
recipe: int(a)
examples:
  - setup: n = -2.7
    torch: result = torch.sym_int(n)
    paddle: result = int(n)
probe:
  calls: [torch.sym_int(-2.7)]
