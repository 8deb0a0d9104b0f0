api: torch._foreach_sqrt_
description:
  zh: 对列表中的每个 Tensor 就地求平方根。
  en: Takes the square root of each tensor of a list, in place.
signature: (input)
recipe: '[paddle.assign(paddle.sqrt(t_), t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_sqrt_(xs)
      result = xs
    paddle: |-
      [paddle.assign(paddle.sqrt(t_), t_) for t_ in xs]
      result = xs
probe:
  calls:
    - torch._foreach_sqrt_([sample(2, 3), sample(3)])
caveats:
  - shared: sqrt_of_infinity
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.full((16,), math.inf)
      torch: |-
        torch._foreach_sqrt_([x])
        result = [x]
      paddle: result = [paddle.assign(paddle.sqrt(x), x)]
