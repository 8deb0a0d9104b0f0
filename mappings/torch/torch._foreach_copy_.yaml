api: torch._foreach_copy_
description:
  zh: 把一组 Tensor 逐个复制到另一组中。
  en: Copies each tensor of one list into its match in another.
signature: (input, src, non_blocking=False)
recipe: '[paddle.assign(u_.astype(t_.dtype).expand_as(t_), t_) for t_, u_ in zip(input, src)]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_copy_(xs, ys)
      result = xs
    paddle: |-
      [paddle.assign(u_.astype(t_.dtype).expand_as(t_), t_) for t_, u_ in zip(xs, ys)]
      result = xs
probe:
  calls:
    - torch._foreach_copy_([sample(2, 3), sample(3)], [sample(2, 3), sample(3)])
