api: torch.jit.script_if_tracing
description:
  zh: 在追踪期间改用脚本方式编译一个函数。
  en: Compiles a function from its source while a trace is made.
state: removable
reason:
  zh: 只有 TorchScript 会读它，而 Paddle 的动转静不需要这种标记。删去装饰器，保留函数。
  en: Only TorchScript reads it, and Paddle's conversion to a static graph needs no such mark. Delete the decorator and keep the function.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.jit.script_if_tracing(abs)(x)
    paddle: result = abs(x)
