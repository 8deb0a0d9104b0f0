api: torch.no_grad
description:
  zh: 在上下文或被装饰的函数中不记录梯度。
  en: Records no gradients inside a context or a decorated function.
signature: (orig_func=None)
paddle:
  api: paddle.no_grad
  signature: ()
params:
  - torch: orig_func
    action: rewrite
    note:
      zh: 不带括号用作装饰器时，被装饰的函数。
      en: The decorated function, where the decorator has no brackets.
    convert: result(orig_func)
prose:
  zh: '`with torch.no_grad():` 和 `@torch.no_grad()` 只需把前缀改为 `paddle`。'
  en: For `with torch.no_grad():` and `@torch.no_grad()`, only the prefix changes.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.no_grad():
          y = x * 2
      result = y, y.requires_grad
    paddle: |-
      with paddle.no_grad():
          y = x * 2
      result = y, y.requires_grad
  - for: [orig_func]
    title:
      zh: 用作不带括号的装饰器
      en: As a decorator without brackets
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      @torch.no_grad
      def double(t):
          return t * 2

      result = double(x).requires_grad
    paddle: |-
      @paddle.no_grad()
      def double(t):
          return t * 2

      result = double(x).requires_grad
caveats:
  - note:
      zh: 在 `no_grad` 中手写参数更新时，Paddle 的 `p -= …` 只是让 `p` 指向新的 Tensor，不报错，参数却没有更新。改用 `p.subtract_(…)`。
      en: "In a hand-written update under `no_grad`, Paddle’s `p -= …` only binds `p` to a new tensor: nothing is raised, and the parameter is not updated. Use `p.subtract_(…)`."
    namesake: paddle.Tensor.__sub__
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        v = torch.tensor([1.0, 0.5, -2.0])
      torch: |-
        with torch.no_grad():
            for p in [x]:
                p -= 0.1 * v
        result = x
      paddle: |-
        with paddle.no_grad():
            for p in [x]:
                p -= 0.1 * v
        result = x
    remedy: |-
      with paddle.no_grad():
          for p in [x]:
              p.subtract_(0.1 * v)
      result = x
  - note:
      zh: 用作不带括号的装饰器或直接传入函数时，Paddle 会报错；写成 `@paddle.no_grad()`。
      en: As a decorator without brackets, or given a function, Paddle raises; write `@paddle.no_grad()`.
    if: orig_func is not None
    avoided: true
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        double = torch.no_grad(lambda t: t * 2)  # as @torch.no_grad does
        result = double(x).requires_grad
      paddle: |-
        double = paddle.no_grad(lambda t: t * 2)
        result = double(x).requires_grad
ignore:
  framework/stale-name: '`orig_func` belongs to `__new__`, and the snapshot reads `__init__`.'
