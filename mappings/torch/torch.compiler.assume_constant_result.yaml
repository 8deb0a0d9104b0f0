api: torch.compiler.assume_constant_result
description:
  zh: 告诉编译器函数的结果不会变。
  en: Tells the compiler that a function's result never changes.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果，Paddle 用不到。
  en: It is only a hint to `torch.compile`, changes no result, and has no use in Paddle.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch.compiler.assume_constant_result(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
