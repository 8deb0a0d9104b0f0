api: torch.no_grad
description:
  zh: 在上下文或被装饰的函数中不记录梯度。
  en: Records no gradients inside a context or a decorated function.
signature: ()
paddle:
  api: paddle.no_grad
  signature: ()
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
  - title:
      zh: 手动更新参数
      en: Updating parameters by hand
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
              p.subtract_(0.1 * v)
      result = x
  - title:
      zh: 用作装饰器
      en: As a decorator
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
      zh: Paddle 的 `p -= …` 不是就地运算，只是让 `p` 指向新的 Tensor，手写的参数更新因此不报错也不生效；改用 `p.subtract_(…)`。
      en: 'In Paddle `p -= …` is not in place: it binds `p` to a new tensor, so a hand-written update silently changes no parameter. Use `p.subtract_(…)`.'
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
  - note:
      zh: 用作装饰器时，Paddle 不能省略括号。
      en: As a decorator, Paddle's needs its brackets.
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        @torch.no_grad
        def double(t):
            return t * 2

        result = double(x).requires_grad
      paddle: |-
        @paddle.no_grad
        def double(t):
            return t * 2

        result = double(x).requires_grad
