api: torch.Tensor.softmax
description:
  zh: 把一个维度上的分数变成总和为 1 的概率。
  en: Turns the scores along one dimension into probabilities that sum to 1.
signature: (dim, dtype=None)
paddle:
  api: paddle.Tensor.softmax
  signature: (dim=None, dtype=None, *, out=None)
params:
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
  - paddle: out
older:
  - paddle:
      api: paddle.nn.functional.softmax
      signature: (x, axis=-1, dtype=None, name=None)
    params:
      - torch: dim
        paddle: axis
caveats:
  - shared: softmax_of_masked_row
    when:
      device: cpu
    fix: {result: 'paddle.where(input.amax(dim, keepdim=True).isfinite(), result, float("nan"))'}
    example:
      setup: x = torch.full((1, 8), float('-inf'))
      torch: result = x.softmax(dim=1)
      paddle: result = x.softmax(dim=1)
