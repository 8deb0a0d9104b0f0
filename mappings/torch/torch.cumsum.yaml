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
older:
  - params:
      - torch: dtype
        action: rewrite
caveats:
  - note:
      zh: 输入是布尔类型又没有指定 `dtype` 时 Paddle 会报错，例如累加掩码来生成位置编号。
      en: On booleans with no `dtype`, as when position ids are made from a mask, Paddle raises.
    if: dtype is None
    inputs: [boolean]
    when:
      device: cpu
    fix: {arguments: {dtype: "'int64'"}}
    example:
      setup: x = torch.tensor([[True, False, True], [False, False, True]])
      torch: result = torch.cumsum(x, 1)
      paddle: result = paddle.cumsum(x, 1)
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.cumsum(x, 0)[-1]
      paddle: result = paddle.cumsum(x, 0)[-1]
