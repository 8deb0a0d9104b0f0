api: torch.Tensor.logcumsumexp
description:
  zh: 以数值稳定的方式计算 `log(cumsum(exp(x)))`。
  en: Computes `log(cumsum(exp(x)))` in a numerically stable way.
signature: (dim)
paddle:
  api: paddle.Tensor.logcumsumexp
  signature: (axis=None, dtype=None, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度累积。
      en: The dimension to accumulate along.
  - paddle: dtype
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
      torch: result = x.logcumsumexp(1)
      paddle: result = x.logcumsumexp(1)
  - shared: running_logsumexp_of_nan
    when: {device: cpu}
    example:
      setup: x = torch.tensor([0.4, math.nan])
      torch: result = x.logcumsumexp(0)
      paddle: result = x.logcumsumexp(0)
