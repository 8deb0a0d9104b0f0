api: torch.logical_or
description:
  zh: 逐元素做逻辑或，非零值视为真。
  en: Element-wise logical OR; any non-zero value counts as true.
signature: (input, other, *, out=None)
paddle:
  api: paddle.logical_or
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 逻辑或的左操作数。
      en: The left operand of the OR.
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 逻辑或的右操作数。
      en: The right operand of the OR.
  - torch: out
    paddle: out
caveats:
  - shared: logical_dtypes
    example:
      setup: |-
        x = torch.tensor([True, False, True])
        y = torch.tensor([0, 0, 3])
      torch: torch.logical_or(x, y)
      paddle: paddle.logical_or(x, y)
