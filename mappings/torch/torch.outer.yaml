api: torch.outer
description:
  zh: 两个向量的外积。
  en: The outer product of two vectors.
signature: (input, vec2, *, out=None)
paddle:
  api: paddle.outer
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
examples:
  - title:
      zh: 整数向量乘浮点向量
      en: An integer vector with a floating one
    setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
    torch: result = torch.outer(steps, freqs)
    paddle: result = paddle.outer(steps.astype(freqs.dtype), freqs)
caveats:
  - shared: integer_outer_product
    example:
      setup: steps, freqs = torch.arange(3), torch.tensor([1.0, 0.1])
      torch: result = torch.outer(steps, freqs)
      paddle: result = paddle.outer(steps, freqs)
