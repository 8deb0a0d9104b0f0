api: torch.rsqrt_
description:
  zh: 逐元素求平方根的倒数；结果写回原 Tensor。
  en: The reciprocal of the square root of each element; the result is written in place.
signature: (input)
recipe: input.rsqrt_()
prose:
  zh: 改为调用 Tensor 的 `rsqrt_` 方法。
  en: Call the tensor's `rsqrt_` method instead.
examples:
  - setup: x = torch.tensor([0.5, 1.0, 4.0])
    torch: result = torch.rsqrt_(x)
    paddle: result = x.rsqrt_()
