api: torch.mode
description:
  zh: 沿一个维度求众数及其下标。
  en: The most frequent value along a dimension, with its index.
signature: (input, dim=-1, keepdim=False, *, out=None)
paddle:
  api: paddle.mode
  signature: (x, axis=-1, keepdim=False, name=None)
recipe: paddle.mode(input, dim, keepdim)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求众数的 Tensor。
      en: The tensor whose mode is wanted.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
  - torch: out
    note:
      zh: 用来接收值和下标的两个已有 Tensor。
      en: Two existing tensors that receive the values and the indices.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回带 `values` 和 `indices` 属性的具名元组；Paddle 返回普通元组，只能解包或按位置取。
    en: PyTorch returns a named tuple with `values` and `indices`. Paddle returns a plain tuple, so unpack or index it.
examples:
  - for: [returns]
    setup: x = torch.tensor([[1, 2, 2], [3, 3, 0]])
    torch: result = torch.mode(x, dim=1).values
    paddle: result = paddle.mode(x, axis=1)[0]
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = [torch.zeros(2), torch.zeros(2, dtype=torch.int64)]
    torch: result = torch.mode(x, out=out)
    paddle: result = [paddle.assign(part, place) for part, place in zip(paddle.mode(x), out)]
caveats:
  - shared: plain_tuple_result
    markdown: false
    fix: {result: ValuesAndIndices(result)}
    example:
      setup: a = torch.tensor([1, 2, 2])
      torch: result = torch.mode(a).values
      paddle: result = paddle.mode(a).values
  - shared: mode_with_nan
    example:
      setup: x = torch.tensor([math.nan, 2.0])
      torch: result = torch.mode(x, 0)
      paddle: result = paddle.mode(x, 0)
  - shared: mode_of_scalar
    example:
      setup: x = torch.tensor(7.0)
      torch: result = torch.mode(x, 0, True)
      paddle: result = paddle.mode(x, 0, True)
