api: torch.logcumsumexp
description:
  zh: 以数值稳定的方式计算 `log(cumsum(exp(x)))`。
  en: Computes `log(cumsum(exp(x)))` in a numerically stable way.
signature: (input, dim, *, out=None)
paddle:
  api: paddle.logcumsumexp
  signature: (x, axis=None, dtype=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 对数域中的数值。
      en: Values in the log domain.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - torch: out
  - paddle: dtype
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros_like(x)
    torch: result = torch.logcumsumexp(x, 0, out=out)
    paddle: result = paddle.assign(paddle.logcumsumexp(x, axis=0), out)
caveats:
  - note:
      zh: 开头连续的 `-inf` 在 PyTorch 中仍是 `-inf`，在 Paddle 中变成最小的有限值，`isinf` 因此查不出来。
      en: Leading `-inf` stays `-inf` in PyTorch, but Paddle gives the lowest finite value, which `isinf` does not find.
    inputs: [infinite]
    when:
      device: cpu
    fix: {result: 'result.masked_fill(input.cummax(dim)[0] == -float("inf"), -float("inf"))'}
    example:
      setup: x = torch.tensor([[-math.inf, -math.inf], [1.0, -math.inf]])
      torch: result = torch.logcumsumexp(x, 1)
      paddle: result = paddle.logcumsumexp(x, 1)
  - shared: running_logsumexp_of_nan
    when: {device: cpu}
    example:
      setup: x = torch.tensor([0.4, math.nan])
      torch: result = torch.logcumsumexp(x, 0)
      paddle: result = paddle.logcumsumexp(x, 0)
