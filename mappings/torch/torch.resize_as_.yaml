api: torch.resize_as_
description:
  zh: 就地改成另一个 Tensor 的形状，是 `Tensor.resize_as_` 的函数形式。
  en: 'Resizes a tensor in place to the shape of another: `Tensor.resize_as_` as a function.'
signature: (input, the_template, *, memory_format=None)
recipe: input.resize_(the_template.shape) if memory_format is None else ...
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      other = torch.zeros(2, 6)
    torch: result = torch.resize_as_(x, other)
    paddle: result = x.resize_(other.shape)
probe:
  calls:
    - torch.resize_as_(sample(2, 3), sample(3, 2))
