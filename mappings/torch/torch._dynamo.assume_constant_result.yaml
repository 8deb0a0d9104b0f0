api: torch._dynamo.assume_constant_result
description:
  zh: '`torch.compiler.assume_constant_result` 的内部写法。'
  en: The private form of `torch.compiler.assume_constant_result`.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch._dynamo.assume_constant_result(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
