api: torch.Tensor.grad
description:
  zh: 反向传播累加到该 Tensor 上的梯度，尚未求导时为 `None`。
  en: The gradient that backpropagation has accumulated for this tensor, or `None`.
paddle:
  api: paddle.Tensor.grad
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      (x * x).sum().backward()
      result = x.grad
    paddle: |-
      (x * x).sum().backward()
      result = x.grad
caveats:
  - note:
      zh: 在 `no_grad` 之外调用 `x.grad.zero_()`，Paddle 会报错；改用 `x.clear_gradient()` 或 `x.grad = None`。
      en: Outside `no_grad`, Paddle refuses `x.grad.zero_()`; use `x.clear_gradient()` or `x.grad = None`.
    inputs: [gradient]
    signs: [zero_]
    example:
      setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
      torch: |-
        (x * x).sum().backward()
        x.grad.zero_()
        result = x.grad
      paddle: |-
        (x * x).sum().backward()
        x.grad.zero_()
        result = x.grad
    remedy: |-
      (x * x).sum().backward()
      x.clear_gradient(set_to_zero=True)
      result = x.grad
