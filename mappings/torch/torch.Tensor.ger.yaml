api: torch.Tensor.ger
description:
  zh: 两个向量的外积，是 `outer` 的旧名。
  en: The outer product of two vectors; the old name of `outer`.
signature: (vec2)
paddle:
  api: paddle.Tensor.outer
  signature: (y, name=None, *, out=None)
params:
  - torch: vec2
    paddle: y
    keyword_alias: true
    note:
      zh: 决定结果各列的向量。
      en: The vector that runs along the columns of the result.
  - paddle: out
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: u, v = torch.tensor([1.0, 2.0]), torch.tensor([3.0, 4.0, 5.0])
    torch: result = u.ger(v)
    paddle: result = u.outer(v)
caveats:
  - shared: integer_outer_product
    example:
      setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
      torch: result = steps.ger(freqs)
      paddle: result = steps.outer(freqs)
