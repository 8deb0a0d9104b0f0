api: torch.diff
description:
  zh: 沿一个维度求相邻元素之差。
  en: Differences between neighbours along a dimension.
signature: (input, n=1, dim=-1, prepend=None, append=None, *, out=None)
paddle:
  api: paddle.diff
  signature: (x, n=1, axis=-1, prepend=None, append=None, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要做差分的 Tensor。
      en: The tensor to difference.
  - torch: n
    paddle: n
    note:
      zh: 重复差分的次数。
      en: How many times to take the difference.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度做差分。
      en: The dimension to difference along.
  - torch: prepend
    paddle: prepend
    note:
      zh: 差分之前接在开头的值。
      en: Values joined to the start first.
  - torch: append
    paddle: append
    note:
      zh: 差分之前接在末尾的值。
      en: Values joined to the end first.
  - torch: out
    paddle: out
caveats:
  - shared: difference_of_order_zero
    example:
      setup: x = torch.tensor([1.0, 4.0])
      torch: result = torch.diff(x, 0)
      paddle: result = paddle.diff(x, 0)
