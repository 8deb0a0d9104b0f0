api: torch.special.chebyshev_polynomial_v
description:
  zh: 逐元素求 `n` 次第三类切比雪夫多项式的值。
  en: The Chebyshev polynomial of the third kind and degree `n`, for each element.
signature: (x, n, *, out=None)
prose:
  zh: 可按三项递推式计算。示例适用于非负整数 `n`；`n` 是 Tensor 时，先算出各次的值，再用 `paddle.where` 挑选。
  en: Use the three-term recurrence. The example is for a whole `n` of 0 or more. Where `n` is a tensor, compute each degree and pick with `paddle.where`.
examples:
  - setup: x, n = torch.linspace(-1.5, 1.5, 8), 5
    torch: result = torch.special.chebyshev_polynomial_v(x, n)
    paddle: |-
      result, following = paddle.ones_like(x), 2 * x - 1
      for _ in range(n):
          result, following = following, 2 * x * following - result
