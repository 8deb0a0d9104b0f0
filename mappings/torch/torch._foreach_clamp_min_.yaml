api: torch._foreach_clamp_min_
description:
  zh: 对列表中的每个 Tensor 就地限定下界。
  en: Applies a lower bound to each tensor of a list, in place.
signature: (input, other)
recipe: '[paddle.assign(paddle.maximum(t_.clone(), u_ if paddle.is_tensor(u_) else paddle.full_like(t_, u_)), t_) for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_clamp_min_(xs, ys)
      result = xs
    paddle: |-
      [paddle.assign(paddle.maximum(t_.clone(), u_ if paddle.is_tensor(u_) else paddle.full_like(t_, u_)), t_) for t_, u_ in zip(xs, ys if isinstance(ys, (list, tuple)) else [ys] * len(xs))]
      result = xs
probe:
  calls:
    - torch._foreach_clamp_min_([sample(2, 3), sample(3)], [sample(2, 3), sample(3)])
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
