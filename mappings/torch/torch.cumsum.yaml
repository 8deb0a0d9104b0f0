api: torch.cumsum
description:
  zh: 沿一个维度求累积和。
  en: The running sum along a dimension.
signature: (input, dim, *, dtype=None, out=None)
paddle:
  api: paddle.cumsum
  signature: (x, axis=None, dtype=None, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要累加的 Tensor。
      en: The tensor to accumulate.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 对布尔掩码累加
      en: Accumulating a boolean mask
    setup: x = torch.tensor([[True, False, True], [False, False, True]])
    torch: result = torch.cumsum(x, 1)
    paddle: result = paddle.cumsum(x, 1, dtype='int64')
caveats:
  - note:
      zh: 由掩码生成位置编号时常对布尔值累加，而 Paddle 不接受布尔输入，要传入 `dtype='int64'`。
      en: Position ids are often made by accumulating a mask, but Paddle rejects booleans unless you pass `dtype='int64'`.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.cumsum(x, 1)
      paddle: result = paddle.cumsum(x, 1)
