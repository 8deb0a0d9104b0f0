api: torch.autograd.function.FunctionCtx.mark_non_differentiable
description:
  zh: 声明自定义算子的某些输出不可导。
  en: Declares some outputs of a custom operation not differentiable.
signature: (*args)
paddle:
  api: paddle.autograd.PyLayerContext.mark_non_differentiable
  signature: (*args)
params:
  - torch: args
    paddle: args
    note:
      zh: 不需要梯度的输出。
      en: The outputs that need no gradient.
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      class Double(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              sign = x.sign()
              ctx.mark_non_differentiable(sign)
              return x * 2, sign

          @staticmethod
          def backward(ctx, grad, _):
              return grad * 2

      y, sign = Double.apply(x)
      y.sum().backward()
      result = x.grad, sign.requires_grad
    paddle: |-
      class Double(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              sign = x.sign()
              ctx.mark_non_differentiable(sign)
              return x * 2, sign

          @staticmethod
          def backward(ctx, grad, _):
              return grad * 2

      y, sign = Double.apply(x)
      y.sum().backward()
      result = x.grad, sign.requires_grad
