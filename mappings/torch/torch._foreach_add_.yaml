api: torch._foreach_add_
description:
  zh: 对列表中的每个 Tensor 就地做加法。
  en: Adds a number or a tensor to each tensor of a list, in place.
signature: (input, other, *, alpha=1)
recipe: '[paddle.assign(t_ + alpha * u_, t_) for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_add_(xs, ys, alpha=0.5)
      result = xs
    paddle: |-
      [paddle.assign(t_ + 0.5 * u_, t_) for t_, u_ in zip(xs, ys if isinstance(ys, (list, tuple)) else [ys] * len(xs))]
      result = xs
  - title:
      zh: 更新参数
      en: Updating parameters
    setup: w = torch.nn.Parameter(torch.tensor([1.0, -2.0]))
    torch: |-
      for _ in range(2):
          grads = [2 * w.detach()]
          with torch.no_grad():
              torch._foreach_add_([w], grads, alpha=-0.1)
      (w * w).sum().backward()
      result = w, w.grad
    paddle: |-
      for _ in range(2):
          grads = [2 * w.detach()]
          with paddle.no_grad():
              for weight, grad in zip([w], grads):
                  paddle.assign(weight - 0.1 * grad, weight)
      (w * w).sum().backward()
      result = w, w.grad
probe:
  calls:
    - torch._foreach_add_([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], alpha=0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
