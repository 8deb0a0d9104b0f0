api: torch.Tensor.logical_and
description:
  zh: 逐元素做逻辑与，非零值视为真。
  en: Element-wise logical AND; any non-zero value counts as true.
signature: (other)
paddle:
  api: paddle.Tensor.logical_and
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 逻辑与的右操作数。
      en: The right operand of the AND.
  - paddle: out
caveats:
  - shared: logical_dtypes
    example:
      setup: |-
        x = torch.tensor([True, False, True])
        y = torch.tensor([0, 0, 3])
      torch: x.logical_and(y)
      paddle: x.logical_and(y)
