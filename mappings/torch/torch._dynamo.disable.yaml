api: torch._dynamo.disable
description:
  zh: '`torch.compiler.disable` 的内部写法。'
  en: The private form of `torch.compiler.disable`.
state: removable
reason:
  zh: 它只是给 `torch.compile` 的提示，不改变结果。模型要经过 `paddle.jit.to_static` 时，用 `paddle.jit.not_to_static` 让函数不被改写。
  en: It is only a hint to `torch.compile`, and changes no result. If the model goes through `paddle.jit.to_static`, `paddle.jit.not_to_static` keeps a function from being rewritten.
signature: (fn=None, recursive=True, *, reason=None, wrapping=True)
headline: [fn]
recipe: '(lambda function: function) if fn is None else fn'
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch._dynamo.disable(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
