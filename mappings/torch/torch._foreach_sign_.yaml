api: torch._foreach_sign_
description:
  zh: 对列表中的每个 Tensor 就地取符号。
  en: Takes the sign of each tensor of a list, in place.
signature: (input)
recipe: '[paddle.assign(paddle.sign(t_), t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_sign_(xs)
      result = xs
    paddle: |-
      [paddle.assign(paddle.sign(t_), t_) for t_ in xs]
      result = xs
probe:
  calls:
    - torch._foreach_sign_([sample(2, 3), sample(3)])
caveats:
  - shared: sign_of_nan
    example:
      setup: x = torch.tensor([-2.0, math.nan])
      torch: |-
        torch._foreach_sign_([x])
        result = [x]
      paddle: result = [paddle.assign(paddle.sign(x), x)]
