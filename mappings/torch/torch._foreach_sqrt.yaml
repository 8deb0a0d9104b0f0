api: torch._foreach_sqrt
description:
  zh: 对列表中的每个 Tensor 求平方根。
  en: Takes the square root of each tensor of a list.
signature: (input)
recipe: '[paddle.sqrt(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_sqrt(xs)
    paddle: result = [paddle.sqrt(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_sqrt([sample(2, 3), sample(3)])
caveats:
  - shared: sqrt_of_infinity
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = torch._foreach_sqrt([x, x])
      paddle: result = [paddle.sqrt(t) for t in (x, x)]
