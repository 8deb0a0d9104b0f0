api: torch.hstack
description:
  zh: 按列左右拼接；一维的输入则首尾相接。
  en: Joins tensors side by side; 1-D inputs are joined end to end.
signature: (tensors, *, out=None)
paddle:
  api: paddle.hstack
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
      a = torch.zeros(2, 1)
      b = torch.ones(2, 3)
      out = torch.empty(2, 4)
    torch: result = torch.hstack([a, b], out=out)
    paddle: result = paddle.assign(paddle.hstack([a, b]), out)
caveats:
  - shared: joined_dtypes
    example:
      setup: a, b = torch.tensor([0.5, 1.5]), torch.tensor([2, 3])
      torch: result = torch.hstack([a, b])
      paddle: result = paddle.hstack([a, b])
