api: torch.autograd.function.once_differentiable
description:
  zh: 声明自定义的反向不能再求导。
  en: Declares that a custom backward pass cannot be differentiated again.
state: removable
reason:
  zh: 它只在有人求二阶导时给出报错，不改变一阶导。
  en: It only raises if someone takes a second derivative, and leaves the first as it is.
signature: (fn)
recipe: fn
examples:
  - setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      class Double(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              return x * 2

          @staticmethod
          @torch.autograd.function.once_differentiable
          def backward(ctx, grad):
              return grad * 2

      Double.apply(x).sum().backward()
      result = x.grad
    paddle: |-
      class Double(paddle.autograd.PyLayer):
          @staticmethod
          def forward(ctx, x):
              return x * 2

          @staticmethod
          def backward(ctx, grad):
              return grad * 2

      Double.apply(x).sum().backward()
      result = x.grad
