api: torch.var_mean
description:
  zh: 同时求方差和平均值。
  en: The variance and the mean together.
signature: (input, dim=None, *, correction=1, keepdim=False)
recipe: (paddle.var(input, dim, correction=correction, keepdim=keepdim), paddle.mean(input, dim, keepdim))
examples:
  - title:
      zh: 指定 `correction`
      en: With a `correction`
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.var_mean(x, dim=1, correction=0)
    paddle: result = paddle.var(x, axis=1, correction=0), paddle.mean(x, axis=1)
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.var_mean(x, dim=1, keepdim=True)
    paddle: result = paddle.var(x, axis=1, keepdim=True), paddle.mean(x, axis=1, keepdim=True)
overloads:
  - signature: (input, dim=None, unbiased=True, keepdim=False)
    recipe: (paddle.var(input, axis=dim, unbiased=unbiased, keepdim=keepdim), paddle.mean(input, axis=dim, keepdim=keepdim))
    examples:
      - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        torch: result = torch.var_mean(x, dim=1, unbiased=False)
        paddle: result = paddle.var(x, axis=1, unbiased=False), paddle.mean(x, axis=1)
caveats:
  - shared: variance_in_float32
    when: {device: cpu}
    fix:
      arguments: {input: input.astype('float64')}
      result: tuple(part.astype(input.dtype) for part in result)
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.var_mean(x)
      paddle: result = x.var(), x.mean()
  - shared: explicit_correction_none
    example:
      setup: x = torch.tensor([1.0, 5.0])
      torch: result = torch.var_mean(x, correction=None)
      paddle: result = x.var(correction=None), x.mean()
  - note:
      zh: 数据含无穷大时，PyTorch 给出的均值可能是 NaN，Paddle 的是无穷大。
      en: With an infinity in the data, PyTorch may give NaN as the mean, and Paddle gives the infinity.
    inputs: [infinite]
    example:
      setup: x = torch.tensor([math.inf, 0.7])
      torch: result = torch.var_mean(x)
      paddle: result = x.var(), x.mean()
