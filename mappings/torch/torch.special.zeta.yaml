api: torch.special.zeta
description:
  zh: 逐元素求赫尔维茨 ζ 函数，即 `(other + k) ** -input` 对所有非负整数 `k` 的和。
  en: 'The Hurwitz zeta function: the sum of `(other + k) ** -input` over all whole `k` from 0.'
signature: (input, other, *, out=None)
prose:
  zh: 示例先加前 20 项，再用欧拉-麦克劳林公式估计余项，要求 `input > 1` 且 `other > 0`。
  en: The example adds the first 20 terms and estimates the rest by the Euler-Maclaurin formula. It needs `input > 1` and `other > 0`.
examples:
  - setup: s, q = torch.tensor([1.1, 2.0, 3.5, 10.0]), torch.tensor([0.5, 1.0, 4.0, 2.0])
    torch: result = torch.special.zeta(s, q)
    paddle: |-
      head = sum((q + k) ** -s for k in range(20))
      end = q + 20
      result = head + end ** -s * (end / (s - 1) + 0.5 + s / (12 * end))
