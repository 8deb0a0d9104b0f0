api: torch.expand_copy
description:
  zh: 把长度为 1 的维度扩展到给定大小，返回副本而不是视图。
  en: Stretches dimensions of length 1 to a given size, as a copy and not a view.
signature: (input, size, *, implicit=False, out=None)
recipe: paddle.expand(input, size).clone()
examples:
  - setup: x = torch.tensor([[1.0], [2.0]])
    torch: result = torch.expand_copy(x, [2, 3])
    paddle: result = paddle.expand(x, [2, 3]).clone()
probe:
  calls: ['torch.expand_copy(sample(2, 1), [2, 3])']
