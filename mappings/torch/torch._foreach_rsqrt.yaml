api: torch._foreach_rsqrt
description:
  zh: 对列表中的每个 Tensor 求平方根的倒数。
  en: Takes the reciprocal square root of each tensor of a list.
signature: (input)
recipe: '[paddle.rsqrt(t_) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_rsqrt(xs)
    paddle: result = [paddle.rsqrt(t_) for t_ in xs]
probe:
  calls:
    - torch._foreach_rsqrt([sample(2, 3), sample(3)])
