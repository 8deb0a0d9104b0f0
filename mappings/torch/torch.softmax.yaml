api: torch.softmax
description:
  zh: 把一个维度上的分数变成总和为 1 的概率。
  en: Turns the scores along one dimension into probabilities that sum to 1.
signature: (input, dim, dtype=None, *, out=None)
paddle:
  api: paddle.softmax
  signature: (input, dim=None, dtype=None, *, out=None)
  url: search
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
caveats:
  - note:
      zh: 一行全是 `-inf` 或含有 NaN 时，PyTorch 给出 NaN；Paddle 的结果随行的长度而变：长度为 2 或 9 时也是 NaN，为 8 或 64 时却是均匀分布。
      en: 'For a row that is all `-inf` or holds a NaN, PyTorch gives NaN, but Paddle’s result depends on the row’s length: NaN too at 2 or 9, and a uniform distribution at 8 or 64.'
    when:
      device: cpu
    example:
      setup: x = torch.full((1, 8), float('-inf'))
      torch: result = torch.softmax(x, dim=1)
      paddle: result = paddle.softmax(x, dim=1)
