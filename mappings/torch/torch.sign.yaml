api: torch.sign
description:
  zh: 逐元素取符号，得到 -1、0 或 1。
  en: 'The sign of each element: -1, 0 or 1.'
signature: (input, *, out=None)
paddle:
  api: paddle.sign
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要判断正负的实数。
      en: The real values whose sign is taken.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 让 NaN 得到 0
      en: Making NaN give 0
    setup: x = torch.tensor([-2.0, math.nan, 3.0])
    torch: result = torch.sign(x)
    paddle: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = paddle.sign(clean)
caveats:
  - shared: sign_of_nan
    fix: {arguments: {input: 'input.masked_fill(input != input, 0)'}}
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = torch.sign(x)
      paddle: result = paddle.sign(x)
