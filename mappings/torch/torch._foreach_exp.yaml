api: torch._foreach_exp
description:
  zh: 对列表中的每个 Tensor 求指数。
  en: Takes the exponential of each tensor of a list.
signature: (input)
recipe: '[paddle.exp(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_exp(xs)
    paddle: result = [paddle.exp(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_exp([sample(2, 3), sample(3)])
