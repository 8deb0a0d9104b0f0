api: torch._foreach_pow
description:
  zh: 对列表中的每个 Tensor 求幂。
  en: Raises each tensor of a list to a power.
signature: (input, exponent)
recipe: '[t_ ** u_ for t_, u_ in zip(input, exponent if isinstance(exponent, (list, tuple)) else [exponent] * len(input))] if isinstance(input, (list, tuple)) else [input ** u_ for u_ in exponent]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_pow(xs, 2)
    paddle: result = [t_ ** u_ for t_, u_ in zip(xs, [2] * len(xs))] if isinstance(xs, (list, tuple)) else [xs ** u_ for u_ in 2]
probe:
  calls:
    - torch._foreach_pow([sample(2, 3), sample(3)], 2)
