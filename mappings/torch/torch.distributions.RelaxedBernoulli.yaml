api: torch.distributions.RelaxedBernoulli
description:
  zh: 伯努利分布可以求导的连续近似。
  en: A continuous, differentiable stand-in for the Bernoulli distribution.
signature: (temperature, probs=None, logits=None, validate_args=None)
examples:
  - setup: logits = torch.linspace(-1, 1, 16)
    torch: result = torch.distributions.RelaxedBernoulli(torch.tensor(0.5), logits=logits).rsample()
    paddle: |-
      noise = paddle.logit(paddle.rand(logits.shape), eps=1e-7)
      result = F.sigmoid((logits + noise) / 0.5)
