api: torch.sym_sqrt
description:
  zh: 求一个数的平方根，也适用于编译时的符号值。
  en: The square root of a number; it also takes the symbolic values of compiled code.
signature: (a)
recipe: math.sqrt(a)
examples:
  - setup: n = 2.0
    torch: result = torch.sym_sqrt(n)
    paddle: result = math.sqrt(n)
probe:
  calls: [torch.sym_sqrt(2.0)]
