api: torch._foreach_abs_
description:
  zh: 对列表中的每个 Tensor 就地求绝对值。
  en: Takes the absolute value of each tensor of a list, in place.
signature: (input)
recipe: '[paddle.assign(paddle.abs(t_.clone()), t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_abs_(xs)
      result = xs
    paddle: |-
      [paddle.assign(paddle.abs(t_.clone()), t_) for t_ in xs]
      result = xs
probe:
  calls:
    - torch._foreach_abs_([sample(2, 3), sample(3)])
