api: torch._foreach_norm
description:
  zh: 对列表中的每个 Tensor 求范数。
  en: Takes the norm of each tensor of a list.
signature: (input, ord=2, dtype=None)
recipe: '[paddle.linalg.vector_norm(t_ if dtype is None else t_.astype(dtype), float(ord)) for t_ in input]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_norm(xs)
    paddle: result = [paddle.linalg.vector_norm(t_, 2.0) for t_ in xs]
probe:
  calls:
    - torch._foreach_norm([sample(2, 3), sample(3)])
