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
