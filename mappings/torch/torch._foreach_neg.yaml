api: torch._foreach_neg
description:
  zh: 对列表中的每个 Tensor 取相反数。
  en: Negates each tensor of a list.
signature: (input)
recipe: '[paddle.neg(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_neg(xs)
    paddle: result = [paddle.neg(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_neg([sample(2, 3), sample(3)])
