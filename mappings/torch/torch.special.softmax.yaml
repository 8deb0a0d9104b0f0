api: torch.special.softmax
description:
  zh: 沿一个维度把分数变成总和为 1 的概率。
  en: Turns scores into probabilities that sum to 1 along a dimension.
signature: (input, dim, dtype=None)
paddle:
  api: paddle.special.softmax
  signature: (input, dim=None, dtype=None, *, out=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 未归一化的分数。
      en: The unnormalised scores.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪一维归一化。
      en: The dimension along which to normalise.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的数据类型。
      en: The dtype to which the input is cast before the computation.
  - paddle: out
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.0, 3.0, 0.0]])
    torch: result = torch.special.softmax(x, dim=1)
    paddle: result = paddle.special.softmax(x, dim=1)
older:
  - paddle:
      api: paddle.nn.functional.softmax
      signature: (x, axis=-1, dtype=None, name=None)
    params:
      - torch: input
        paddle: x
      - torch: dim
        paddle: axis
caveats:
  - shared: softmax_of_masked_row
    when:
      device: cpu
    fix: {result: 'paddle.where(input.amax(dim, keepdim=True).isfinite(), result, float("nan"))'}
    example:
      setup: x = torch.full((1, 8), -math.inf)
      torch: result = torch.special.softmax(x, 1)
      paddle: result = paddle.special.softmax(x, 1)
