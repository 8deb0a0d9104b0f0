api: torch._foreach_mul_
description:
  zh: 对列表中的每个 Tensor 就地做乘法。
  en: Multiplies each tensor of a list by a number or a tensor, in place.
signature: (input, other)
recipe: '[paddle.assign(t_.clone() * u_, t_) for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_mul_(xs, 0.5)
      result = xs
    paddle: |-
      [paddle.assign(t_.clone() * u_, t_) for t_, u_ in zip(xs, [0.5] * len(xs))]
      result = xs
probe:
  calls:
    - torch._foreach_mul_([sample(2, 3), sample(3)], 0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
