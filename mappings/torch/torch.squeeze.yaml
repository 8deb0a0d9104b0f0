api: torch.squeeze
description:
  zh: 去掉长度为 1 的维度。
  en: Removes dimensions of length 1.
signature: (input, dim=None)
paddle:
  api: paddle.squeeze
  signature: (x, axis=None, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要去掉维度的 Tensor。
      en: The tensor to remove dimensions from.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 只考虑这一个或这几个维度，长度不为 1 的保持不变；不指定时考虑全部。
      en: Only this dimension, or these, which stay if longer than 1; all of them if not given.
examples:
  - setup: x = torch.arange(3.0).reshape(1, 3, 1)
    torch: result = torch.squeeze(x, (0, 2))
    paddle: result = paddle.squeeze(x, (0, 2))
caveats:
  - shared: squeeze_no_dimensions
    example:
      setup: x = torch.ones(1, 2)
      torch: result = torch.squeeze(x, ())
      paddle: result = paddle.squeeze(x, ())
