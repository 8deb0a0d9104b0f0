api: torch.sym_max
description:
  zh: 取两个数中较大的，也适用于编译时的符号值。
  en: The larger of two numbers; it also takes the symbolic values of compiled code.
signature: (a, b)
recipe: max(a, b)
prose:
  zh: 整数与浮点数比较时，PyTorch 总是返回浮点数，Python 的内置函数则保留所选那个数的类型。
  en: Given an integer and a float, PyTorch always returns a float, while the built-in keeps the type of the one that it picks.
examples:
  - setup: m, n = 2, 5
    torch: result = torch.sym_max(m, n)
    paddle: result = max(m, n)
probe:
  calls: ['torch.sym_max(2, 5)']
