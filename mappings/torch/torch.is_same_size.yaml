api: torch.is_same_size
description:
  zh: 判断两个 Tensor 的形状是否相同。
  en: Tells whether two tensors have the same shape.
signature: (input, other)
recipe: input.shape == other.shape
examples:
  - setup: |-
      x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      y = torch.zeros(3, 2)
    torch: result = torch.is_same_size(x, y)
    paddle: result = x.shape == y.shape
