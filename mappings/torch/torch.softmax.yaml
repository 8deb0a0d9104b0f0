api: torch.softmax
description:
  zh: 把一个维度上的分数变成总和为 1 的概率。
  en: Turns the scores along one dimension into probabilities that sum to 1.
signature: (input, dim, dtype=None, *, out=None)
paddle:
  api: paddle.softmax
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
      zh: 沿哪个维度归一化。
      en: The dimension to normalise along.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的类型。
      en: The type to which the input is cast first.
  - torch: out
    paddle: out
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
      setup: x = torch.full((1, 8), float('-inf'))
      torch: result = torch.softmax(x, dim=1)
      paddle: result = paddle.softmax(x, dim=1)
