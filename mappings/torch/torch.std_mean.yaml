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
