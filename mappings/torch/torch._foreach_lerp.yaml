api: torch._foreach_lerp
description:
  zh: 对列表中的每个 Tensor 做线性插值。
  en: Moves each tensor of a list linearly towards another.
signature: (input, tensors1, weight)
recipe: '[t_ + k_ * (u_ - t_) for t_, u_, k_ in zip(input, tensors1, weight if isinstance(weight, (list, tuple)) else [weight] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_lerp(xs, ys, 0.25)
    paddle: result = [t_ + k_ * (u_ - t_) for t_, u_, k_ in zip(xs, ys, [0.25] * len(xs))]
probe:
  calls:
    - torch._foreach_lerp([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], 0.25)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
