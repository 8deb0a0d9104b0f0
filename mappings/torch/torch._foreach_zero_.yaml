api: torch._foreach_zero_
description:
  zh: 把列表中的每个 Tensor 就地清零。
  en: Fills each tensor of a list with zeros, in place.
signature: (input)
recipe: '[t_.zero_() for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_zero_(xs)
      result = xs
    paddle: |-
      [t_.zero_() for t_ in xs]
      result = xs
probe:
  calls:
    - torch._foreach_zero_([sample(2, 3), sample(3)])
