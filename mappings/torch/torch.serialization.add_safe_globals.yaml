api: torch.serialization.add_safe_globals
description:
  zh: 允许从检查点中还原更多的类。
  en: Allows more classes to be restored from a checkpoint.
state: removable
reason:
  zh: 这份名单只供 `torch.load(weights_only=True)` 使用，`paddle.load` 不读它。
  en: Only `torch.load(weights_only=True)` uses this list, and `paddle.load` does not read it.
signature: (safe_globals)
recipe: 'None'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
