api: torch.distributions.NegativeBinomial
description:
  zh: 负二项分布，即失败达到给定次数之前成功的次数。
  en: 'The negative binomial distribution: the successes before a given number of failures.'
signature: (total_count, probs=None, logits=None, validate_args=None)
headline: [probs]
prose:
  zh: 用到的方法要按公式写出；下面是 `total_count=5` 时的 `log_prob`。
  en: Write out the methods that you need from their formulas. This is `log_prob` for `total_count=5`.
examples:
  - setup: |-
      probs = torch.tensor([0.2, 0.7])
      value = torch.tensor([0.0, 3.0])
    torch: result = torch.distributions.NegativeBinomial(5, probs).log_prob(value)
    paddle: |-
      ways = paddle.lgamma(5 + value) - paddle.lgamma(value + 1) - math.lgamma(5)
      result = ways + 5 * paddle.log1p(-probs) + value * probs.log()
