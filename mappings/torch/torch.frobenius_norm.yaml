api: torch.frobenius_norm
description:
  zh: 沿一个或两个维度求平方和的平方根；已弃用。
  en: The root of the sum of squares over one or two dimensions; deprecated.
signature: (input, dim, keepdim=False, *, out=None)
paddle:
  api: paddle.linalg.vector_norm
  signature: (x, p=2.0, axis=None, keepdim=False, name=None, *, dtype=None, out=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 要求范数的 Tensor。
      en: The tensor whose norm is taken.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪一个或两个维度计算。
      en: The one or two dimensions to reduce.
  - torch: keepdim
    paddle: keepdim
    note:
      zh: 是否把归约掉的维度保留为长度 1。
      en: Whether reduced dimensions stay, with length 1.
  - torch: out
    paddle: out
  - paddle: p
    note:
      zh: 范数的阶，默认的 2 即平方和的平方根。
      en: The order of the norm; the default 2 is the root of the sum of squares.
  - paddle: dtype
    note:
      zh: 计算前把输入转成的数据类型。
      en: The dtype that the input is cast to first.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.frobenius_norm(x, [0, 1])
    paddle: result = paddle.linalg.vector_norm(x, axis=[0, 1])
probe:
  calls:
    - torch.frobenius_norm(signed(2, 3), [0, 1])
