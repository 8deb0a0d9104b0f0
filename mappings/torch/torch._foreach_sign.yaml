api: torch._foreach_sign
description:
  zh: 对列表中的每个 Tensor 取符号。
  en: Takes the sign of each tensor of a list.
signature: (input)
recipe: '[paddle.sign(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_sign(xs)
    paddle: result = [paddle.sign(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_sign([sample(2, 3), sample(3)])
caveats:
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan])
      torch: result = torch._foreach_sign([x, x])
      paddle: result = [paddle.sign(t) for t in (x, x)]
