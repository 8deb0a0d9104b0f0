api: torch.distributions.LogisticNormal
description:
  zh: 把正态变量映射到单纯形上得到的分布。
  en: The distribution of a normal variable mapped onto the simplex.
signature: (loc, scale, validate_args=None)
prose:
  zh: 示例只代替采样；`log_prob` 等方法要按公式自己写出。
  en: The example only replaces sampling; write `log_prob` and the other methods from their formulas.
examples:
  - setup: loc, scale = torch.zeros(16, 2), torch.ones(16, 2)
    torch: result = torch.distributions.LogisticNormal(loc, scale).sample()
    paddle: result = paddle.distribution.StickBreakingTransform().forward(paddle.distribution.Normal(loc, scale).sample())
