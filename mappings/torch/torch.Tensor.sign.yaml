api: torch.Tensor.sign
description:
  zh: 逐元素取符号，得到 -1、0 或 1。
  en: 'The sign of each element: -1, 0 or 1.'
signature: ()
paddle:
  api: paddle.Tensor.sign
  signature: (name=None, *, out=None)
params:
  - paddle: out
examples:
  - title:
      zh: 让 NaN 得到 0
      en: Making NaN give 0
    setup: x = torch.tensor([-2.0, math.nan, 3.0])
    torch: result = x.sign()
    paddle: |-
      clean = paddle.where(x.isnan(), paddle.zeros_like(x), x)
      result = clean.sign()
caveats:
  - shared: sign_of_nan
    fix: {arguments: {input: 'input.masked_fill(input != input, 0)'}}
    example:
      setup: x = torch.tensor([-2.0, math.nan, 3.0])
      torch: result = x.sign()
      paddle: result = x.sign()
