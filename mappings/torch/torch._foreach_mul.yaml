api: torch._foreach_mul
description:
  zh: 对列表中的每个 Tensor 做乘法。
  en: Multiplies each tensor of a list by a number or a tensor.
signature: (input, other)
recipe: '[t_ * u_ for t_, u_ in zip(input, other if isinstance(other, (list, tuple)) else [other] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_mul(xs, 0.5)
    paddle: result = [t_ * u_ for t_, u_ in zip(xs, [0.5] * len(xs))]
caveats:
  - shared: numpy_float_truncated
    if: isinstance(other, np.floating) and not isinstance(other, float) and not all(t.is_floating_point() for t in input)
    example:
      setup: n = torch.tensor([4])
      torch: result = torch._foreach_mul([n], np.float32(2.5))
      paddle: result = [n * np.float32(2.5)]
probe:
  calls:
    - torch._foreach_mul([sample(2, 3), sample(3)], 0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
