api: torch._dynamo.mark_static_address
description:
  zh: 声明 Tensor 的地址在各次调用间不变。
  en: Declares that a tensor keeps its address between calls.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (t, guard=False)
recipe: 'None'
probe:
  skip:
    zh: 转写结果是常量，Paddle 一侧没有可比较的运算。
    en: It converts to a constant, so Paddle computes nothing to compare.
