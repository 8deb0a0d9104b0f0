api: torch.zero_
description:
  zh: 就地把所有元素置为 0。
  en: Sets every element to zero in place.
signature: (input)
recipe: input.zero_()
prose:
  zh: 改用 Tensor 的同名方法 `x.zero_()`。
  en: Use the tensor’s method of this name, `x.zero_()`.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.zero_(x)
    paddle: result = x.zero_()
