api: torch._foreach_lerp_
description:
  zh: 对列表中的每个 Tensor 就地做线性插值。
  en: Moves each tensor of a list linearly towards another, in place.
signature: (input, tensors1, weight)
recipe: '[paddle.assign(t_ + k_ * (u_ - t_), t_) for t_, u_, k_ in zip(input, tensors1, weight if isinstance(weight, (list, tuple)) else [weight] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_lerp_(xs, ys, 0.25)
      result = xs
    paddle: |-
      [paddle.assign(t_ + k_ * (u_ - t_), t_) for t_, u_, k_ in zip(xs, ys, [0.25] * len(xs))]
      result = xs
probe:
  calls:
    - torch._foreach_lerp_([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], 0.25)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
