api: torch.row_stack
description:
  zh: 按行上下拼接，一维的输入各算一行。
  en: Joins tensors by rows; a 1-D input counts as one row.
signature: (tensors, *, out=None)
paddle:
  api: paddle.row_stack
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    note:
      zh: 要拼接的 Tensor 序列；多维的输入除第 0 维外形状须相同。
      en: The tensors to join; those of several dimensions must match except in dimension 0.
  - torch: out
examples:
  - for: [out]
    setup: |-
      a, b = torch.arange(6.0).reshape(2, 3), torch.ones(2, 3)
      out = torch.zeros(4, 3)
    torch: result = torch.row_stack([a, b], out=out)
    paddle: result = paddle.assign(paddle.row_stack([a, b]), out)
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.row_stack([a, b])
      paddle: result = paddle.row_stack([a, b])
