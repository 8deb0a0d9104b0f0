api: torch.log2
description:
  zh: 逐元素求以 2 为底的对数。
  en: The base-2 logarithm of each element.
signature: (input, *, out=None)
paddle:
  api: paddle.log2
  signature: (x, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 真数；0 得到 `-inf`，负实数得到 NaN。
      en: The values whose logarithm is taken; 0 gives `-inf` and a negative real gives NaN.
  - torch: out
    paddle: out
caveats:
  - shared: log_of_complex_zero
    example:
      setup: x = torch.tensor([0j])
      torch: result = torch.log2(x)
      paddle: result = paddle.log2(x)
