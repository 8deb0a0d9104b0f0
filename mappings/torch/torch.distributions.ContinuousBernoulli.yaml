api: torch.distributions.ContinuousBernoulli
description:
  zh: 区间 `[0, 1]` 上的连续伯努利分布。
  en: The continuous Bernoulli distribution on `[0, 1]`.
signature: (probs=None, logits=None, lims=(0.499, 0.501), validate_args=None)
headline: [probs]
paddle:
  api: paddle.distribution.ContinuousBernoulli
  signature: (probs, lims=(0.499, 0.501))
by_keyword: true
params:
  - torch: probs
    paddle: probs
    note:
      zh: 0 到 1 之间的形状参数，给出时照常传入。它在 Paddle 中必填，原来只给出 `logits` 时才需要换算。
      en: The shape parameter, between 0 and 1; pass it on if given. Paddle requires it, so convert only where the call gave `logits` alone.
    set: paddle.nn.functional.sigmoid(logits)
    convert: paddle.nn.functional.sigmoid(logits) if probs is None else probs
  - torch: logits
    action: rewrite
    note:
      zh: 对数几率，与 `probs` 二选一。
      en: The log-odds; give either this or `probs`.
  - torch: lims
    paddle: lims
    note:
      zh: 0.5 附近的一段区间，其中改用泰勒展开以保持数值稳定。
      en: The range around 0.5 in which a Taylor expansion keeps the result stable.
  - torch: validate_args
examples:
  - for: [logits]
    title:
      zh: 换算成概率
      en: Convert to probabilities
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([0.3, 0.9])
    torch: |-
      dist = torch.distributions.ContinuousBernoulli(logits=logits)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.ContinuousBernoulli(F.sigmoid(logits))
      result = dist.log_prob(value)
  - for: [logits]
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([0.3, 0.9])
    torch: |-
      dist = torch.distributions.ContinuousBernoulli(logits=logits)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.ContinuousBernoulli(F.sigmoid(logits))
      result = dist.log_prob(value), dist.entropy()
    title:
      zh: 对数概率和熵
      en: Log-probability and entropy
