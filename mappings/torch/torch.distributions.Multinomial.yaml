api: torch.distributions.Multinomial
description:
  zh: 多项分布，即多次抽取中各类别出现的次数。
  en: 'The multinomial distribution: how often each class comes up in several draws.'
signature: (total_count=1, probs=None, logits=None, validate_args=None)
headline: [total_count, probs]
paddle:
  api: paddle.distribution.Multinomial
  signature: (total_count, probs)
params:
  - torch: total_count
    paddle: total_count
    note:
      zh: 抽取的次数。
      en: The number of draws.
    set: '1'
  - torch: probs
    paddle: probs
    note:
      zh: 各类别的概率，会沿最后一维归一化；只给出 `logits` 时才需要由它换算。
      en: The probabilities of the classes, normalised along the last dimension; derived from `logits` only when that is given instead.
    set: paddle.nn.functional.softmax(logits)
    convert: paddle.nn.functional.softmax(logits) if probs is None else probs
  - torch: logits
    action: rewrite
    note:
      zh: 各类别未归一化的对数概率，与 `probs` 二选一。
      en: Unnormalised log-probabilities of the classes; give either this or `probs`.
  - torch: validate_args
examples:
  - for: [logits]
    setup: |-
      logits = torch.tensor([-1.0, 2.0])
      value = torch.tensor([1.0, 2.0])
    torch: result = torch.distributions.Multinomial(3, logits=logits).log_prob(value)
    paddle: result = paddle.distribution.Multinomial(3, F.softmax(logits, axis=-1)).log_prob(value)
  - title:
      zh: 熵
      en: The entropy
    setup: logits = torch.tensor([-1.0, 2.0])
    torch: result = torch.distributions.Multinomial(3, logits=logits).entropy()
    paddle: result = paddle.distribution.Multinomial(3, F.softmax(logits, axis=-1)).entropy()
probe:
  calls:
    - torch.distributions.Multinomial(total_count=3, probs=torch.tensor([0.25, 0.75])).log_prob(torch.tensor([1.0, 2.0]))
caveats:
  - note:
      zh: '`probs` 需要梯度而取值不需要时，对 `log_prob` 反向传播会使 Paddle 进程因段错误退出。'
      en: When `probs` needs a gradient and the value does not, backpropagating through `log_prob` kills Paddle with a segmentation fault.
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        probs = torch.tensor([0.25, 0.75], requires_grad=True)
        value = torch.tensor([1.0, 2.0])
      torch: |-
        dist = torch.distributions.Multinomial(3, probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
      paddle: |-
        dist = paddle.distribution.Multinomial(3, probs)
        dist.log_prob(value).sum().backward()
        result = probs.grad
    fix:
      call: MultinomialLikeTorch
  - note:
      zh: 某一类的概率是 0 或 1 时，Paddle 的 `entropy` 是 NaN。
      en: When a class has probability 0 or 1, Paddle’s `entropy` is NaN.
    inputs: [tied, boundary]
    example:
      setup: probs = torch.tensor([0.0, 0.4, 0.6])
      torch: result = torch.distributions.Multinomial(3, probs).entropy()
      paddle: result = paddle.distribution.Multinomial(3, probs).entropy()
