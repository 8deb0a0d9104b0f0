api: torch.nn.functional.has_torch_function_unary
description:
  zh: 一个对象是否改写了 `__torch_function__`。
  en: Whether one object overrides `__torch_function__`.
state: removable
reason:
  zh: Paddle 没有这套改写机制。删除这个判断，以及其中的 `handle_torch_function`。
  en: Paddle has no such protocol. Delete the test, and the `handle_torch_function` under it.
recipe: 'False'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
