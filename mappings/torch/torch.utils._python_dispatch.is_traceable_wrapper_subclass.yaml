api: torch.utils._python_dispatch.is_traceable_wrapper_subclass
description:
  zh: 是否为编译器能拆开的 Tensor 子类。
  en: Whether it is a tensor subclass that the compiler can take apart.
state: removable
reason:
  zh: Paddle 没有这种 Tensor 子类，条件恒为假。
  en: Paddle has no such tensor subclasses, so the test is always false.
signature: (t)
recipe: 'False'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
