api: torch.std_mean
description:
  zh: 同时求标准差和平均值。
  en: The standard deviation and the mean together.
signature: (input, dim=None, *, correction=1, keepdim=False)
recipe: (paddle.var(input, dim, correction=correction, keepdim=keepdim).sqrt(), paddle.mean(input, dim, keepdim))
examples:
  - note:
      zh: '`paddle.std` 没有 `correction` 参数，所以对方差开方。'
      en: '`paddle.std` has no `correction`, so take the square root of the variance.'
    title:
      zh: 指定 `correction`
      en: With a `correction`
    setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.std_mean(x, dim=1, correction=0)
    paddle: result = paddle.var(x, axis=1, correction=0).sqrt(), paddle.mean(x, axis=1)
  - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = torch.std_mean(x, dim=1, keepdim=True)
    paddle: result = paddle.std(x, axis=1, keepdim=True), paddle.mean(x, axis=1, keepdim=True)
overloads:
  - signature: (input, dim=None, unbiased=True, keepdim=False)
    recipe: (paddle.std(input, axis=dim, unbiased=unbiased, keepdim=keepdim), paddle.mean(input, axis=dim, keepdim=keepdim))
    examples:
      - setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
        torch: result = torch.std_mean(x, dim=1, unbiased=False)
        paddle: result = paddle.std(x, axis=1, unbiased=False), paddle.mean(x, axis=1)
caveats:
  - shared: variance_in_float32
    when: {device: cpu}
    fix:
      arguments: {input: input.astype('float64')}
      result: tuple(part.astype(input.dtype) for part in result)
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.std_mean(x)
      paddle: result = x.std(), x.mean()
  - shared: explicit_correction_none
    example:
      setup: x = torch.tensor([1.0, 5.0])
      torch: result = torch.std_mean(x, correction=None)
      paddle: result = x.var(correction=None).sqrt(), x.mean()
  - note:
      zh: 数据含无穷大时，PyTorch 给出的均值可能是 NaN，Paddle 的是无穷大。
      en: With an infinity in the data, PyTorch may give NaN as the mean, and Paddle gives the infinity.
    inputs: [infinite]
    example:
      setup: x = torch.tensor([math.inf, 0.7])
      torch: result = torch.std_mean(x)
      paddle: result = x.std(), x.mean()
  - note:
      zh: 元素全部相等时，PyTorch 中标准差的梯度是 0，Paddle 的是 NaN。
      en: When all elements are equal, the deviation’s gradient is 0 in PyTorch and NaN in Paddle.
    inputs: [gradient]
    if: (input.var(dim, correction=0) == 0).any()
    when: {device: cpu}
    example:
      setup: x = torch.tensor([1.0, 1.0], requires_grad=True)
      torch: |-
        torch.std_mean(x)[0].backward()
        result = x.grad
      paddle: |-
        x.std().backward()
        result = x.grad
