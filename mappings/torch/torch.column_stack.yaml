api: torch.column_stack
description:
  zh: 按列左右拼接，一维的输入各算一列。
  en: Joins tensors side by side; a 1-D input counts as one column.
signature: (tensors, *, out=None)
paddle:
  api: paddle.column_stack
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    note:
      zh: 要拼接的 Tensor 序列；多维的输入除第 1 维外形状须相同。
      en: The tensors to join; those of several dimensions must match except in dimension 1.
  - torch: out
examples:
  - for: [out]
    setup: |-
      a, b = torch.zeros(3), torch.ones(3)
      out = torch.zeros(3, 2)
    torch: result = torch.column_stack([a, b], out=out)
    paddle: result = paddle.assign(paddle.column_stack([a, b]), out)
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.column_stack([a, b])
      paddle: result = paddle.column_stack([a, b])
