api: torch.autograd.function.FunctionCtx.save_for_backward
description:
  zh: 在 `forward` 中保存反向计算要用的 Tensor。
  en: Saves, in `forward`, the tensors that the backward pass needs.
signature: (*tensors)
paddle:
  api: paddle.autograd.PyLayerContext.save_for_backward
  signature: (*tensors)
prose:
  zh: Paddle 用 `ctx.saved_tensor()` 取回保存的 Tensor，它是方法，而不是 PyTorch 的属性 `ctx.saved_tensors`。
  en: Paddle gets the saved tensors back with the method `ctx.saved_tensor()`, in place of PyTorch’s attribute `ctx.saved_tensors`.
params:
  - torch: tensors
    paddle: tensors
    note:
      zh: 要保存的 Tensor，取出时顺序不变。
      en: The tensors to save; they come back in this order.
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
      zh: 保存的 Tensor 之后被就地修改时，PyTorch 报错，Paddle 则用修改后的值算出错误的梯度；可改为保存 `x.clone()`。
      en: If a saved tensor is later changed in place, PyTorch raises, while Paddle computes a wrong gradient from the new values. Save `x.clone()` instead.
    inputs: [changed-in-place]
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

        y = x * 1
        z = Square.apply(y)
        y.add_(torch.ones(3))
        z.sum().backward()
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

        y = x * 1
        z = Square.apply(y)
        y.add_(paddle.ones(3))
        z.sum().backward()
        result = x.grad
