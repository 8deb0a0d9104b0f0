api: torch.distributions.Geometric
description:
  zh: 几何分布，即首次成功之前失败的次数，两边都从 0 数起。
  en: 'The geometric distribution: the failures before the first success, counted from 0 in both frameworks.'
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
paddle:
  api: paddle.distribution.Geometric
  signature: (probs)
params:
  - torch: probs
    paddle: probs
    note:
      zh: 每次试验成功的概率；只给出 `logits` 时才需要由它换算。
      en: The probability of success in each trial; derived from `logits` only when that is given instead.
    set: paddle.nn.functional.sigmoid(logits)
    convert: paddle.nn.functional.sigmoid(logits) if probs is None else probs
  - torch: logits
    action: rewrite
    note:
      zh: 对数几率，与 `probs` 二选一。
      en: The log-odds; give either this or `probs`.
  - torch: validate_args
examples:
  - for: [logits]
    setup: logits = torch.tensor([-1.0, 2.0])
    torch: result = torch.distributions.Geometric(logits=logits).mean
    paddle: result = paddle.distribution.Geometric(F.sigmoid(logits)).mean
  - for: [logits]
    title:
      zh: 均值、方差和熵
      en: Mean, variance and entropy
    setup: logits = torch.tensor([-1.0, 2.0])
    torch: |-
      dist = torch.distributions.Geometric(logits=logits)
      result = dist.mean, dist.variance, dist.entropy()
    paddle: |-
      dist = paddle.distribution.Geometric(F.sigmoid(logits))
      result = dist.mean, dist.variance, dist.entropy()
  - title:
      zh: KL 散度
      en: The KL divergence
    setup: probs = torch.tensor([0.2, 0.7])
    torch: |-
      p, q = torch.distributions.Geometric(probs), torch.distributions.Geometric(probs / 2)
      result = torch.distributions.kl_divergence(p, q)
    paddle: |-
      p, q = paddle.distribution.Geometric(probs), paddle.distribution.Geometric(probs / 2)
      result = paddle.distribution.kl_divergence(p, q) / p.probs
caveats:
  - note:
      zh: Paddle 的分布没有实现 `log_prob`，调用会报错。
      en: Paddle’s distribution does not implement `log_prob`, and raises.
    example:
      setup: |-
        probs = torch.tensor([0.2, 0.7])
        value = torch.tensor([0.0, 3.0])
      torch: |-
        dist = torch.distributions.Geometric(probs)
        result = dist.log_prob(value)
      paddle: |-
        dist = paddle.distribution.Geometric(probs)
        result = dist.log_prob(value)
    fix:
      call: GeometricLikeTorch
  - note:
      zh: 对两个几何分布 `p`、`q` 调用 `kl_divergence` 时，Paddle 的结果是 PyTorch 的 `p.probs` 倍，要再除以 `p.probs`。
      en: For two geometric distributions `p` and `q`, Paddle’s `kl_divergence` is `p.probs` times PyTorch’s; divide it by `p.probs`.
    inputs: [later-use]
    example:
      setup: probs = torch.tensor([0.2, 0.7])
      torch: result = torch.distributions.kl_divergence(torch.distributions.Geometric(probs), torch.distributions.Geometric(probs / 2))
      paddle: result = paddle.distribution.kl_divergence(paddle.distribution.Geometric(probs), paddle.distribution.Geometric(probs / 2))
    remedy: result = paddle.distribution.kl_divergence(paddle.distribution.Geometric(probs), paddle.distribution.Geometric(probs / 2)) / probs
