api: torch.autograd.function.FunctionCtx.set_materialize_grads
description:
  zh: 设置未被使用的输出以什么形式把梯度传给 `backward`。
  en: Sets what `backward` receives for an output that was not used.
signature: (value)
paddle:
  api: paddle.autograd.PyLayerContext.set_materialize_grads
  signature: (value)
params:
  - torch: value
    paddle: value
    note:
      zh: 为 `True` 时传入全零 Tensor，否则传入 `None`。
      en: Zeros if `True`, otherwise `None`.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      class Pair(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              ctx.set_materialize_grads(False)
              return x * 2, x * 3

          @staticmethod
          def backward(ctx, first, second):
              return first * 2 if second is None else first * 2 + second * 3

      Pair.apply(x)[0].sum().backward()
      result = x.grad
    paddle: |-
      class Pair(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              ctx.set_materialize_grads(False)
              return x * 2, x * 3

          @staticmethod
          def backward(ctx, first, second):
              return first * 2 if second is None else first * 2 + second * 3

      Pair.apply(x)[0].sum().backward()
      result = x.grad
