api: torch.isneginf
description:
  zh: 逐元素判断是否为负无穷大，返回布尔 Tensor。
  en: Tests whether each element is negative infinity, giving a boolean tensor.
signature: (input, *, out=None)
paddle:
  api: paddle.isneginf
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要从中找出负无穷大的 Tensor。
      en: The tensor in which to find each element that is negative infinity.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      out = torch.zeros_like(x, dtype=torch.bool)
    torch: result = torch.isneginf(x, out=out)
    paddle: result = paddle.assign(paddle.isneginf(x), out)
