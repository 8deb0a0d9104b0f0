api: torch.autograd.has_torch_function
description:
  zh: 是否有参数实现了 `__torch_function__`。
  en: Whether any argument implements `__torch_function__`.
state: removable
reason:
  zh: Paddle 没有这种 Tensor 子类，条件恒为假。
  en: Paddle has no such tensor subclasses, so the test is always false.
signature: (args)
recipe: 'False'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
