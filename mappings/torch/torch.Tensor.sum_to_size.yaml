api: torch.Tensor.sum_to_size
description:
  zh: 沿被广播的维度求和，缩回到给定的形状。
  en: Sums over the broadcast dimensions to get back to a given shape.
signature: (*size)
recipe: self.unsqueeze(0).sum([0] + [d + 1 for d, n in enumerate([1] * (self.ndim - len(size)) + list(size)) if n == 1]).reshape(size)
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.sum_to_size(3, 1)
    paddle: |-
      size = [3, 1]
      padded = [1] * (x.ndim - len(size)) + size
      axes = [d for d in range(x.ndim) if padded[d] != x.shape[d]]
      result = (x.sum(axis=axes) if axes else x).reshape(size)
