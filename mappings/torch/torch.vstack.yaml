api: torch.vstack
description:
  zh: 按行上下拼接，一维的输入各算一行。
  en: Joins tensors by rows; a 1-D input counts as one row.
signature: (tensors, *, out=None)
paddle:
  api: paddle.vstack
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
      a, b = torch.tensor([1.0, 2.0]), torch.tensor([3.0, 4.0])
      out = torch.zeros(2, 2)
    torch: result = torch.vstack([a, b], out=out)
    paddle: result = paddle.assign(paddle.vstack([a, b]), out)
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.vstack([a, b])
      paddle: result = paddle.vstack([a, b])
