api: torch.autograd.Function.forward
description:
  zh: 自定义算子的前向计算，其中的运算不被记录。
  en: The forward pass of a custom operation; what it does is not recorded.
signature: (*args, **kwargs)
paddle:
  api: paddle.autograd.PyLayer.forward
  signature: (ctx, *args, **kwargs)
params:
  - torch: '*args'
    paddle: [ctx, '*args']
    note:
      zh: 上下文和传给 `apply` 的位置参数。PyTorch 的类定义了 `setup_context` 时，`forward` 不接收 `ctx`；Paddle 的总是接收。
      en: The context, and the positional arguments of `apply`. Where a PyTorch class defines `setup_context`, its `forward` takes no `ctx`; Paddle’s always does.
  - torch: '**kwargs'
    paddle: '**kwargs'
    note:
      zh: 传给 `apply` 的关键字参数。
      en: The keyword arguments of `apply`.
examples:
  - for: ['*args']
    title:
      zh: 把 `setup_context` 并入 `forward`
      en: Merging `setup_context` into `forward`
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      class Square(torch.autograd.Function):
          @staticmethod
          def forward(x):
              return x * x

          @staticmethod
          def setup_context(ctx, inputs, output):
              ctx.save_for_backward(*inputs)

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
