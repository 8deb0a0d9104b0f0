api: torch._foreach_addcmul_
description:
  zh: 对列表中的每个 Tensor 就地加上两个 Tensor 之积的倍数。
  en: Adds `value * tensor1 * tensor2` to each tensor of a list, in place.
signature: (input, tensor1, tensor2, value=1)
recipe: '[paddle.assign(t_ + k_ * u_ * v_, t_) for t_, u_, v_, k_ in zip(input, tensor1, tensor2, value if isinstance(value, (list, tuple)) or paddle.is_tensor(value) and value.ndim else [value] * len(input))]'
examples:
  - setup: xs, ys = [torch.tensor([1.0, 4.0]), torch.tensor([[0.5]])], [torch.tensor([2.0, 3.0]), torch.tensor([[4.0]])]
    torch: |-
      torch._foreach_addcmul_(xs, ys, ys, value=0.5)
      result = xs
    paddle: |-
      [paddle.assign(t_ + k_ * u_ * v_, t_) for t_, u_, v_, k_ in zip(xs, ys, ys, [0.5] * len(xs))]
      result = xs
probe:
  calls:
    - torch._foreach_addcmul_([sample(2, 3), sample(3)], [sample(2, 3), sample(3)], [sample(2, 3), sample(3)], value=0.5)
ignore:
  framework/omitted-overload: The other overloads differ only in the name of the last operand, which calls pass by position.
