api: torch._dynamo.mark_dynamic
description:
  zh: 声明某一维的长度会变。
  en: Declares that a dimension's length varies.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (t, index, *, hint_override=None, min=None, max=None, specialize_on=None)
recipe: 'None'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
