api: torch._foreach_sub
description:
  zh: 对列表中的每个 Tensor 做减法。
  en: Subtracts a number or a tensor from each tensor of a list.
signature: (input, other, *, alpha=1)
recipe: '[t_ - alpha * u_ for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_sub(xs, ys, alpha=0.5)
    paddle: result = [t_ - 0.5 * u_ for t_, u_ in zip(xs, ys if isinstance(ys, (list, tuple)) else [ys] * len(xs))]
probe:
  calls:
    - torch._foreach_sub([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], alpha=0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
