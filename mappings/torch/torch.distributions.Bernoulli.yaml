api: torch.distributions.Bernoulli
description:
  zh: 伯努利分布，取值为 0 或 1。
  en: The Bernoulli distribution over 0 and 1.
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
paddle:
  api: paddle.distribution.Bernoulli
  signature: (probs, name=None)
params:
  - torch: probs
    paddle: probs
    note:
      zh: 取 1 的概率，给出时照常传入。它在 Paddle 中必填，原来只给出 `logits` 时才需要换算。
      en: The probability of 1; pass it on if given. Paddle requires it, so convert only where the call gave `logits` alone.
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
    title:
      zh: 换算成概率
      en: Convert to probabilities
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([0.0, 1.0])
    torch: |-
      dist = torch.distributions.Bernoulli(logits=logits)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.Bernoulli(F.sigmoid(logits))
      result = dist.log_prob(value)
  - for: [logits]
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([0.0, 1.0])
    torch: |-
      dist = torch.distributions.Bernoulli(logits=logits)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Bernoulli(F.sigmoid(logits))
      result = dist.log_prob(value), dist.entropy()
    title:
      zh: 对数概率和熵
      en: Log-probability and entropy
caveats:
  - note:
      zh: '`probs` 需要梯度时，对 `log_prob` 反向传播会使 Paddle 进程因段错误退出。'
      en: When `probs` needs a gradient, backpropagating through `log_prob` kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        probs = torch.tensor([0.2, 0.7], requires_grad=True)
        value = torch.tensor([0.0, 1.0])
      torch: |-
        dist = torch.distributions.Bernoulli(probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
      paddle: |-
        dist = paddle.distribution.Bernoulli(probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
    fix:
      call: BernoulliLikeTorch
  - note:
      zh: '`probs` 需要梯度时，`entropy` 的值一致，但它在 Paddle 中的梯度是 0，熵正则项因此不起作用。'
      en: When `probs` needs a gradient, `entropy` has the same value, but its gradient in Paddle is 0, so an entropy bonus has no effect.
    inputs: [gradient]
    example:
      setup: probs = torch.tensor([0.2, 0.7], requires_grad=True)
      torch: |-
        dist = torch.distributions.Bernoulli(probs)
        dist.entropy().sum().backward()
        result = probs.grad
      paddle: |-
        dist = paddle.distribution.Bernoulli(probs)
        dist.entropy().sum().backward()
        result = probs.grad
    fix:
      call: BernoulliLikeTorch
  - shared: no_stddev_or_mode
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Bernoulli(p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Bernoulli(p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Bernoulli(p)
      result = dist.variance.sqrt()
