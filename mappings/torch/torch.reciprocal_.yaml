api: torch.reciprocal_
description:
  zh: 逐元素求倒数；结果写回原 Tensor。
  en: The reciprocal of each element; the result is written in place.
signature: (input)
recipe: input.reciprocal_()
prose:
  zh: 改为调用 Tensor 的 `reciprocal_` 方法。
  en: Call the tensor's `reciprocal_` method instead.
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.reciprocal_(x)
    paddle: result = x.reciprocal_()
