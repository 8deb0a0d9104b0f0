api: torch.autograd.Function.backward
description:
  zh: 自定义算子的反向计算：由输出的梯度求输入的梯度。
  en: "The backward pass of a custom operation: from the outputs' gradients to the inputs'."
signature: (ctx, *grad_outputs)
paddle:
  api: paddle.autograd.PyLayer.backward
  signature: (ctx, *args)
params:
  - torch: ctx
    paddle: ctx
    note:
      zh: 在前向和反向之间传递数据的上下文。
      en: The context that carries data from forward to backward.
  - torch: grad_outputs
    paddle: args
    note:
      zh: 损失对 `forward` 每个输出的梯度。
      en: The gradient of the loss for each output of `forward`.
returns:
  action: rewrite
  note:
    zh: PyTorch 为 `forward` 的每个参数返回一项，Paddle 只为其中的 Tensor 返回。
    en: PyTorch returns one item for each argument of `forward`, Paddle one for each tensor among them.
examples:
  - for: [returns]
    title:
      zh: 带有非 Tensor 参数
      en: With an argument that is not a tensor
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
              return grad * ctx.factor

      Scale.apply(x, 3.0).sum().backward()
      result = x.grad
caveats:
  - note:
      zh: '`forward` 有不是 Tensor 的参数时，照搬的 `backward` 会报错：Paddle 只为 Tensor 输入接收梯度。去掉对应其他参数的 `None`。'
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
