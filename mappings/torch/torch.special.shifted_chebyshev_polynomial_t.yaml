api: torch.special.shifted_chebyshev_polynomial_t
description:
  zh: 移位的第一类切比雪夫多项式，即 `n` 次多项式在 `2 * x - 1` 处的值。
  en: 'The shifted Chebyshev polynomial of the first kind: that of degree `n`, taken at `2 * x - 1`.'
signature: (x, n, *, out=None)
prose:
  zh: 可按三项递推式计算。示例适用于非负整数 `n`；`n` 是 Tensor 时，逐个次数计算，再用 `paddle.where` 挑选。
  en: Use the three-term recurrence. The example is for a whole `n` of 0 or more. Where `n` is a tensor, compute each degree and pick with `paddle.where`.
examples:
  - setup: x, n = torch.linspace(-0.2, 1.2, 8), 5
    torch: result = torch.special.shifted_chebyshev_polynomial_t(x, n)
    paddle: |-
      y = 2 * x - 1
      result, following = paddle.ones_like(x), y
      for _ in range(n):
          result, following = following, 2 * y * following - result
