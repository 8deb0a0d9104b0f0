api: torch.distributions.RelaxedBernoulli
description:
  zh: 伯努利分布可以求导的连续近似。
  en: A continuous, differentiable stand-in for the Bernoulli distribution.
signature: (temperature, probs=None, logits=None, validate_args=None)
headline: [probs]
prose:
  zh: 示例只代替采样；`log_prob` 等方法要按公式自己写出。
  en: The example only replaces sampling; write `log_prob` and the other methods from their formulas.
examples:
  - setup: logits = torch.linspace(-1, 1, 16)
    torch: result = torch.distributions.RelaxedBernoulli(torch.tensor(0.5), logits=logits).rsample()
    paddle: |-
      noise = paddle.logit(paddle.rand(logits.shape), eps=1e-7)
      result = F.sigmoid((logits + noise) / 0.5)
