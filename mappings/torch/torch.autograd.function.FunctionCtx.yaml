api: torch.autograd.function.FunctionCtx
description:
  zh: 自定义算子的 `ctx` 参数的类型，在前向和反向之间传递数据。
  en: The type of a custom operation's `ctx`, which carries data from forward to backward.
signature: ()
paddle:
  api: paddle.autograd.PyLayerContext
  signature: ()
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      class Square(torch.autograd.Function):
          @staticmethod
          def forward(ctx: torch.autograd.function.FunctionCtx, x):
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
          def forward(ctx: paddle.autograd.PyLayerContext, x):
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
