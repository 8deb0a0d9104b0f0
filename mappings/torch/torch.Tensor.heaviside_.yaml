api: torch.Tensor.heaviside_
description:
  zh: 阶跃函数：负数得 0，正数得 1，零得到 `values` 中对应的值；结果写回原 Tensor。
  en: 'The step function: 0 for a negative element, 1 for a positive one, and the matching element of `values` for zero; the result is written in place.'
signature: (values)
recipe: paddle.assign(paddle.heaviside(self, values), self)
examples:
  - title:
      zh: 算出后写回
      en: Computing and writing back
    setup: |-
      x = torch.tensor([-1.5, 0.0, 2.0])
      values = torch.tensor([0.5])
    torch: result = x.heaviside_(values)
    paddle: result = paddle.assign(paddle.heaviside(x, values), x)
