api: torch.distributions.FisherSnedecor
description:
  zh: F 分布。
  en: The F distribution.
signature: (df1, df2, validate_args=None)
prose:
  zh: 两个卡方变量各除以自由度再相除，就是它的样本；对数密度可以借贝塔分布算出。
  en: A sample is the ratio of two chi-squared variables, each over its degrees of freedom; the log density follows from a beta distribution.
examples:
  - setup: a, b, value = torch.tensor([3.0, 5.0]), torch.tensor([4.0, 2.0]), torch.tensor([0.5, 2.0])
    torch: result = torch.distributions.FisherSnedecor(a, b).log_prob(value)
    paddle: |-
      total = a * value + b
      result = paddle.distribution.Beta(a / 2, b / 2).log_prob(a * value / total) + paddle.log(a * b / total ** 2)
