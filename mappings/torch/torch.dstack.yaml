api: torch.dstack
description:
  zh: 沿第 2 维拼接，不足三维的输入先补足维度。
  en: Joins tensors along dimension 2, first raising each to three dimensions.
signature: (tensors, *, out=None)
paddle:
  api: paddle.dstack
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    note:
      zh: 要拼接的 Tensor 序列；多维的输入除第 2 维外形状须相同。
      en: The tensors to join; those of several dimensions must match except in dimension 2.
  - torch: out
examples:
  - for: [out]
    setup: |-
      a, b = torch.zeros(3), torch.ones(3)
      out = torch.zeros(1, 3, 2)
    torch: result = torch.dstack([a, b], out=out)
    paddle: result = paddle.assign(paddle.dstack([a, b]), out)
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.dstack([a, b])
      paddle: result = paddle.dstack([a, b])
