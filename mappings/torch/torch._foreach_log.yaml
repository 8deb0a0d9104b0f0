api: torch._foreach_log
description:
  zh: 对列表中的每个 Tensor 求自然对数。
  en: Takes the natural logarithm of each tensor of a list.
signature: (input)
recipe: '[paddle.log(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_log(xs)
    paddle: result = [paddle.log(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_log([sample(2, 3), sample(3)])
