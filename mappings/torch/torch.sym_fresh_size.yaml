api: torch.sym_fresh_size
description:
  zh: 让编译器把一个长度当作新的未知量，数值不变。
  en: Has the compiler treat a size as a new unknown; its value stays the same.
state: removable
reason:
  zh: 它只是给 PyTorch 编译器的提示，直接使用原来的值。
  en: It is only a hint to the PyTorch compiler, so use the value as it is.
signature: (expr)
recipe: expr
probe:
  calls: [torch.sym_fresh_size(3)]
