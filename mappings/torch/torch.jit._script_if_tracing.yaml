api: torch.jit._script_if_tracing
description:
  zh: '`torch.jit.script_if_tracing` 的内部写法。'
  en: The private form of `torch.jit.script_if_tracing`.
state: removable
reason:
  zh: 只有 TorchScript 会读它，而 Paddle 的动转静不需要这种标记。删去装饰器，保留函数。
  en: Only TorchScript reads it, and Paddle's conversion to a static graph needs no such mark. Delete the decorator and keep the function.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch.jit._script_if_tracing(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
