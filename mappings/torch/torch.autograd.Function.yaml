api: torch.autograd.Function
description:
  zh: 自定义前向和反向计算的基类，通过 `apply` 调用。
  en: The base class for an operation with its own forward and backward, called through `apply`.
paddle:
  api: paddle.autograd.PyLayer
prose:
  zh: 改为继承 `PyLayer`，并把 `ctx.saved_tensors` 改成 `ctx.saved_tensor()`。
  en: Derive from `PyLayer`, and turn `ctx.saved_tensors` into `ctx.saved_tensor()`.
examples:
  - title:
      zh: 保存输入供反向使用
      en: Saving an input for the backward pass
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      class Square(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              ctx.save_for_backward(x)
              return x * x

          @staticmethod
          def backward(ctx, grad):
              (x,) = ctx.saved_tensors
              return 2 * x * grad

      Square.apply(x).sum().backward()
      result = x.grad
    paddle: |-
      class Square(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              ctx.save_for_backward(x)
              return x * x

          @staticmethod
          def backward(ctx, grad):
              (x,) = ctx.saved_tensor()
              return 2 * x * grad

      Square.apply(x).sum().backward()
      result = x.grad
caveats:
  - shared: saved_tensors_is_a_method
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        class Square(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                ctx.save_for_backward(x)
                return x * x

            @staticmethod
            def backward(ctx, grad):
                (x,) = ctx.saved_tensors
                return 2 * x * grad

        Square.apply(x).sum().backward()
        result = x.grad
      paddle: |-
        class Square(paddle.autograd.PyLayer):
            @staticmethod
            def forward(ctx, x):
                ctx.save_for_backward(x)
                return x * x

            @staticmethod
            def backward(ctx, grad):
                (x,) = ctx.saved_tensors
                return 2 * x * grad

        Square.apply(x).sum().backward()
        result = x.grad
    remedy: |-
      class Square(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              ctx.save_for_backward(x)
              return x * x

          @staticmethod
          def backward(ctx, grad):
              (x,) = ctx.saved_tensor()
              return 2 * x * grad

      Square.apply(x).sum().backward()
      result = x.grad
  - note:
      zh: '`forward` 有不是 Tensor 的参数时，照搬的 `backward` 会报错：Paddle 只为 Tensor 输入接收梯度。请去掉返回值中对应其他参数的 `None`。'
      en: 'When `forward` has an argument that is no tensor, a copied `backward` raises: Paddle takes gradients for tensor inputs only. Remove each `None` that stands for another argument.'
    inputs: [later-use]
    usual: true
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        class Scale(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x, factor):
                ctx.factor = factor
                return x * factor

            @staticmethod
            def backward(ctx, grad):
                return grad * ctx.factor, None

        Scale.apply(x, 3.0).sum().backward()
        result = x.grad
      paddle: |-
        class Scale(paddle.autograd.PyLayer):
            @staticmethod
            def forward(ctx, x, factor):
                ctx.factor = factor
                return x * factor

            @staticmethod
            def backward(ctx, grad):
                return grad * ctx.factor, None

        Scale.apply(x, 3.0).sum().backward()
        result = x.grad
    remedy: |-
      class Scale(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x, factor):
              ctx.factor = factor
              return x * factor

          @staticmethod
          def backward(ctx, grad):
              return grad * ctx.factor

      Scale.apply(x, 3.0).sum().backward()
      result = x.grad
  - note:
      zh: 对不需要梯度的输入，Paddle 要求 `backward` 返回 `None`，否则报错；PyTorch 会忽略多余的梯度。
      en: For an input that needs no gradient, Paddle raises unless `backward` returns `None`. PyTorch ignores the spare gradient.
    inputs: [gradient]
    example:
      setup: |-
        x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        v = torch.tensor([1.0, 0.5, -2.0])
      torch: |-
        class Multiply(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x, v):
                ctx.save_for_backward(x, v)
                return x * v

            @staticmethod
            def backward(ctx, grad):
                x, v = ctx.saved_tensors
                return grad * v, grad * x

        Multiply.apply(x, v).sum().backward()
        result = x.grad
      paddle: |-
        class Multiply(paddle.autograd.PyLayer):
            @staticmethod
            def forward(ctx, x, v):
                ctx.save_for_backward(x, v)
                return x * v

            @staticmethod
            def backward(ctx, grad):
                x, v = ctx.saved_tensor()
                return grad * v, grad * x

        Multiply.apply(x, v).sum().backward()
        result = x.grad
    remedy: |-
      class Multiply(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x, v):
              ctx.save_for_backward(x, v)
              ctx.v_needs_grad = not v.stop_gradient
              return x * v

          @staticmethod
          def backward(ctx, grad):
              x, v = ctx.saved_tensor()
              return grad * v, (grad * x if ctx.v_needs_grad else None)

      Multiply.apply(x, v).sum().backward()
      result = x.grad
  - note:
      zh: '`forward` 原样返回输入时，Paddle 视之为就地操作，遇到叶子 Tensor 会报错；改为返回 `x.clone()`。'
      en: Paddle takes a `forward` that returns its input for an in-place operation, and raises on a leaf. Return `x.clone()`.
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        class Reverse(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                return x

            @staticmethod
            def backward(ctx, grad):
                return -grad

        Reverse.apply(x).sum().backward()
        result = x.grad
      paddle: |-
        class Reverse(paddle.autograd.PyLayer):
            @staticmethod
            def forward(ctx, x):
                return x

            @staticmethod
            def backward(ctx, grad):
                return -grad

        Reverse.apply(x).sum().backward()
        result = x.grad
    remedy: |-
      class Reverse(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              return x.clone()

          @staticmethod
          def backward(ctx, grad):
              return -grad

      Reverse.apply(x).sum().backward()
      result = x.grad
alternatives:
  - api: paddle.autograd.Function
    note:
      zh: '`PyLayer` 的别名，上述差异同样存在。'
      en: Another name for `PyLayer`, with the same differences.
