api: torch._foreach_maximum
description:
  zh: 对列表中的每个 Tensor 取两者中的较大值。
  en: Takes the larger of each tensor of a list and another value.
signature: (input, other)
recipe: '[paddle.maximum(t_, u_ if paddle.is_tensor(u_) else paddle.full_like(t_, u_)) for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_maximum(xs, ys)
    paddle: result = [paddle.maximum(t_, u_ if paddle.is_tensor(u_) else paddle.full_like(t_, u_)) for t_, u_ in zip(xs, ys if isinstance(ys, (list, tuple)) else [ys] * len(xs))]
probe:
  calls:
    - torch._foreach_maximum([sample(2, 3), sample(3)], [sample(2, 3), sample(3)])
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
