api: torch._foreach_addcdiv
description:
  zh: 对列表中的每个 Tensor 加上两个 Tensor 之商的倍数。
  en: Adds `value * tensor1 / tensor2` to each tensor of a list.
signature: (input, tensor1, tensor2, value=1)
recipe: '[t_ + k_ * u_ / v_ for t_, u_, v_, k_ in zip(input, tensor1, tensor2, value if isinstance(value, (list, tuple)) or paddle.is_tensor(value) and value.ndim else [value] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: result = torch._foreach_addcdiv(xs, ys, ys, value=0.5)
    paddle: result = [t_ + k_ * u_ / v_ for t_, u_, v_, k_ in zip(xs, ys, ys, [0.5] * len(xs))]
probe:
  calls:
    - torch._foreach_addcdiv([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], [sample(2, 3), sample(3)], value=0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
