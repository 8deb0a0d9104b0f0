api: torch.Tensor.lcm
description:
  zh: 逐元素求两个整数的最小公倍数。
  en: The element-wise least common multiple of two integers.
signature: (other)
paddle:
  api: paddle.Tensor.lcm
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 求最小公倍数的第二组整数。
      en: The second integer of each pair.
caveats:
  - shared: integer_widths
    example:
      setup: |-
        x = torch.tensor([12, 10, 7])
        y = torch.tensor([2, 3, 1], dtype=torch.int32)
      torch: x.lcm(y)
      paddle: x.lcm(y)
