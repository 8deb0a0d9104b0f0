api: torch.distributions.Binomial
description:
  zh: 二项分布，即多次独立试验中成功的次数。
  en: 'The binomial distribution: the number of successes in independent trials.'
signature: (total_count=1, probs=None, logits=None, validate_args=None)
headline: [total_count, probs]
paddle:
  api: paddle.distribution.Binomial
  signature: (total_count, probs)
params:
  - torch: total_count
    paddle: total_count
    note:
      zh: 试验的次数。
      en: The number of trials.
    set: '1'
  - torch: probs
    paddle: probs
    note:
      zh: 每次试验成功的概率，给出时照常传入。它在 Paddle 中必填，原来只给出 `logits` 时才需要换算。
      en: The probability of success in each trial; pass it on if given. Paddle requires it, so convert only where the call gave `logits` alone.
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
      value = torch.tensor([0.0, 3.0])
    torch: |-
      dist = torch.distributions.Binomial(5, logits=logits)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.Binomial(5, F.sigmoid(logits))
      result = dist.log_prob(value)
  - for: [logits]
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([0.0, 3.0])
    torch: |-
      dist = torch.distributions.Binomial(5, logits=logits)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Binomial(5, F.sigmoid(logits))
      result = dist.log_prob(value), dist.entropy()
    title:
      zh: 对数概率和熵
      en: Log-probability and entropy
probe:
  calls:
    - torch.distributions.Binomial(total_count=torch.tensor([4.0, 3.0]), probs=sample(2)).log_prob(torch.tensor([1.0, 2.0]))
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
        value = torch.tensor([0.0, 3.0])
      torch: |-
        dist = torch.distributions.Binomial(5, probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
      paddle: |-
        dist = paddle.distribution.Binomial(5, probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
    fix:
      call: with_tensor_parameters(with_all_gradients(callee))
  - shared: no_stddev_or_mode
    example:
      setup: p = torch.tensor([0.2, 0.7])
      torch: |-
        dist = torch.distributions.Binomial(5, p)
        result = dist.stddev
      paddle: |-
        dist = paddle.distribution.Binomial(5, p)
        result = dist.stddev
    remedy: |-
      dist = paddle.distribution.Binomial(5, p)
      result = dist.variance.sqrt()
