api: torch.Tensor.heaviside
description:
  zh: 阶跃函数：负数得 0，正数得 1，零得到 `values` 中对应的值。
  en: 'The step function: 0 for a negative element, 1 for a positive one, and the matching element of `values` for zero.'
signature: (values)
paddle:
  api: paddle.Tensor.heaviside
  signature: (y, name=None)
params:
  - torch: values
    paddle: y
    note:
      zh: 自变量恰好为零时取的值。
      en: What to return where the argument is exactly zero.
