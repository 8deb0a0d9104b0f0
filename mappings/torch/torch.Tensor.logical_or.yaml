api: torch.Tensor.logical_or
description:
  zh: 逐元素做逻辑或，非零值视为真。
  en: Element-wise logical OR; any non-zero value counts as true.
signature: (other)
paddle:
  api: paddle.Tensor.logical_or
  signature: (y, name=None, *, out=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 逻辑或的右操作数。
      en: The right operand of the OR.
  - paddle: out
caveats:
  - shared: logical_dtypes
    example:
      setup: |-
        x = torch.tensor([True, False, True])
        y = torch.tensor([0, 0, 3])
      torch: x.logical_or(y)
      paddle: x.logical_or(y)
