api: torch._foreach_pow_
description:
  zh: 对列表中的每个 Tensor 就地求幂。
  en: Raises each tensor of a list to a power, in place.
signature: (input, exponent)
recipe: '[paddle.assign(t_.clone() ** u_, t_) for t_, u_ in zip(input, exponent if isinstance(exponent, (list, tuple)) else [exponent] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_pow_(xs, 2)
      result = xs
    paddle: |-
      [paddle.assign(t_.clone() ** u_, t_) for t_, u_ in zip(xs, [2] * len(xs))]
      result = xs
probe:
  calls:
    - torch._foreach_pow_([sample(2, 3), sample(3)], 2)
