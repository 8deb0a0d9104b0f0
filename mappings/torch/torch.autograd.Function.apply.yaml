api: torch.autograd.Function.apply
description:
  zh: 调用自定义的运算，并把它记入计算图。
  en: Calls a custom operation and records it for the backward pass.
signature: (*args)
paddle:
  api: paddle.autograd.PyLayer.apply
  signature: (*args, **kwargs)
recipe: self.apply(*args)
params:
  - torch: '*args'
    paddle: '*args'
    note:
      zh: 依次传给 `forward` 的参数。
      en: The arguments passed on to `forward`.
prose:
  zh: '`apply` 的调用写法不变，但类要改为继承 `paddle.autograd.PyLayer`，见 `torch.autograd.Function`。'
  en: The call of `apply` stays, but the class must derive from `paddle.autograd.PyLayer`; see `torch.autograd.Function`.
examples:
  - setup: x = torch.tensor([1.0, -2.0], requires_grad=True)
    torch: |-
      class Reverse(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              return x.clone()

          @staticmethod
          def backward(ctx, grad):
              return -grad

      Reverse.apply(x).sum().backward()
      result = x.grad
    paddle: |-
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
  - api: paddle.autograd.Function.apply
    note:
      zh: '`paddle.autograd.Function` 是 `PyLayer` 的别名，继承它效果相同。'
      en: '`paddle.autograd.Function` is another name for `PyLayer`, and deriving from it does the same.'
