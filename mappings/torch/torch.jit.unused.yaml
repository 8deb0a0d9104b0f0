api: torch.jit.unused
description:
  zh: 让 TorchScript 跳过一个函数。
  en: Makes TorchScript skip a function.
state: removable
reason:
  zh: 只有 TorchScript 会读它，而 Paddle 的动转静不需要这种标记。删去装饰器，保留函数。
  en: Only TorchScript reads it, and Paddle's conversion to a static graph needs no such mark. Delete the decorator and keep the function.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.randn(2, 3)
    torch: 'result = torch.jit.unused(lambda t: t * 2)(x)'
    paddle: 'result = (lambda t: t * 2)(x)'
