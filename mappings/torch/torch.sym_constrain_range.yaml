api: torch.sym_constrain_range
description:
  zh: 向编译器声明一个整数的取值范围。
  en: Tells the compiler the range of an integer.
state: removable
reason:
  zh: Paddle 不需要这种提示。若还依靠它检查范围，改写成 `assert`。
  en: Paddle needs no such hint. If you rely on it to check the range, write an `assert`.
