api: torch.jit.ignore
description:
  zh: 让 TorchScript 把一个函数留给 Python 执行。
  en: Makes TorchScript leave a function to Python.
state: removable
reason:
  zh: 只有 TorchScript 会读它，而 Paddle 的动转静不需要这种标记。删去装饰器，保留函数。
  en: Only TorchScript reads it, and Paddle's conversion to a static graph needs no such mark. Delete the decorator and keep the function.
signature: (drop=False, **kwargs)
recipe: '(lambda function: function) if isinstance(drop, bool) else drop'
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      @torch.jit.ignore
      def double(x):
          return x * 2

      result = double(x)
    paddle: |-
      def double(x):
          return x * 2

      result = double(x)
alternatives:
  - api: paddle.jit.not_to_static
    note:
      zh: 用 `paddle.jit.to_static` 转换模型时，让这个函数不被改写。
      en: Keeps the function from being rewritten when the model goes through `paddle.jit.to_static`.
