api: torch.sym_float
description:
  zh: 把数转成浮点数，也适用于编译时的符号值。
  en: Converts a number to a float; it also takes the symbolic values of compiled code.
signature: (a)
recipe: float(a)
examples:
  - setup: n = 3
    torch: result = torch.sym_float(n)
    paddle: result = float(n)
probe:
  calls: [torch.sym_float(3)]
