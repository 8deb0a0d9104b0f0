api: torch.trunc
description:
  zh: 逐元素向零取整，数据类型不变。
  en: Rounds each element towards zero, keeping the dtype.
signature: (input, *, out=None)
paddle:
  api: paddle.trunc
  signature: (input, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 要向零取整的数值。
      en: The values to round towards zero.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([-1.5, 0.25, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.trunc(x, out=out)
    paddle: result = paddle.assign(paddle.trunc(x), out)
