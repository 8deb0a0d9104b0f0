api: torch._dynamo.reset
description:
  zh: '`torch.compiler.reset` 的内部写法。'
  en: The private form of `torch.compiler.reset`.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: ()
recipe: 'None'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
