api: torch.ger
description:
  zh: 两个向量的外积，是 `outer` 的旧名。
  en: The outer product of two vectors; the old name of `outer`.
signature: (input, vec2, *, out=None)
paddle:
  api: paddle.ger
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 决定结果各行的向量。
      en: The vector that runs down the rows of the result.
  - torch: vec2
    paddle: y
    keyword_alias: true
    note:
      zh: 决定结果各列的向量。
      en: The vector that runs along the columns of the result.
  - torch: out
    paddle: out
older:
  - paddle:
      api: paddle.outer
caveats:
  - shared: integer_outer_product
    example:
      setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
      torch: result = torch.ger(steps, freqs)
      paddle: result = paddle.ger(steps, freqs)
