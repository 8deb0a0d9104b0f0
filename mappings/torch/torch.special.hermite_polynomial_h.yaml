api: torch.special.hermite_polynomial_h
description:
  zh: 逐元素求物理学中所用的 `n` 次埃尔米特多项式的值。
  en: The physicists' Hermite polynomial of degree `n`, for each element.
signature: (x, n, *, out=None)
prose:
  zh: 按三项递推式计算。示例适用于非负整数 `n`；`n` 是 Tensor 时，逐个次数计算，再用 `paddle.where` 挑选。
  en: Use the three-term recurrence. The example is for a non-negative integer `n`; where `n` is a tensor, compute each degree and pick with `paddle.where`.
examples:
  - setup: x, n = torch.linspace(-1.5, 1.5, 8), 5
    torch: result = torch.special.hermite_polynomial_h(x, n)
    paddle: |-
      result, following = paddle.ones_like(x), 2 * x
      for k in range(1, n + 1):
          result, following = following, 2 * x * following - 2 * k * result
