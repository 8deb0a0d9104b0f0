api: torch.distributions.GeneralizedPareto
description:
  zh: 广义帕累托分布。
  en: The generalised Pareto distribution.
signature: (loc, scale, concentration, validate_args=None)
prose:
  zh: '`concentration` 不为 0 时按下面的公式计算；为 0 时它是平移过的指数分布。'
  en: Use the formula below where `concentration` is not 0; at 0 it is a shifted exponential distribution.
examples:
  - setup: |-
      loc = torch.zeros(2)
      scale = torch.tensor([1.0, 2.0])
      shape = torch.tensor([0.5, 0.2])
      value = torch.tensor([0.5, 2.0])
    torch: result = torch.distributions.GeneralizedPareto(loc, scale, shape).log_prob(value)
    paddle: result = -scale.log() - (1 + 1 / shape) * paddle.log1p(shape * (value - loc) / scale)
