api: torch._dynamo.config
description:
  zh: 编译器前端的各项设置。
  en: The settings of the compiler's front end.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
