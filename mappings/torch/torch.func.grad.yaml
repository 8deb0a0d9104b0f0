api: torch.func.grad
description:
  zh: 把标量函数变成求其梯度的函数。
  en: Turns a scalar function into one that computes its gradient.
signature: (func, argnums=0, has_aux=False)
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: 'result = torch.func.grad(lambda t: t.sin().sum())(x)'
    paddle: |-
      t = x.detach().requires_grad_()
      result = paddle.grad(t.sin().sum(), t)[0]
