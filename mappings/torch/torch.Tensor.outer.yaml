api: torch.Tensor.outer
description:
  zh: 两个向量的外积。
  en: The outer product of two vectors.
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
      zh: 整数向量乘浮点向量
      en: An integer vector with a floating one
    setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
    torch: result = steps.outer(freqs)
    paddle: result = steps.astype(freqs.dtype).outer(freqs)
caveats:
  - shared: integer_outer_product
    example:
      setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
      torch: result = steps.outer(freqs)
      paddle: result = steps.outer(freqs)
