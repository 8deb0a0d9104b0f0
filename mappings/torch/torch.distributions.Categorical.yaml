api: torch.distributions.Categorical
description:
  zh: 类别分布，按给定的概率取 0 到 K-1 中的一个整数。
  en: 'The categorical distribution: an integer from 0 to K-1 with given probabilities.'
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
paddle:
  api: paddle.distribution.Categorical
  signature: (logits, name=None)
prose:
  zh: Paddle 只有 `logits`，没有 `probs`，所以不能按原来的参数位置照搬。采样、求熵和求 KL 散度时，两边 `logits` 的含义相同。
  en: Paddle has only `logits` and no `probs`, so the arguments do not carry over by position. For sampling, entropy and KL divergence, `logits` means the same on both sides.
params:
  - torch: probs
    paddle: logits
    convert: probs.clip(min=1e-30).log() if logits is None else logits
    set: logits
    note:
      zh: 各类别的概率，与 `logits` 二选一；要先取对数再传给 Paddle。
      en: The probabilities of the classes, given in place of `logits`; Paddle takes their logarithms.
  - torch: logits
    paddle: logits
    note:
      zh: 各类别未归一化的对数概率；求 `log_prob` 时不能直接交给 Paddle 的分布。
      en: The unnormalised log-probabilities of the classes; for `log_prob`, they cannot simply be given to Paddle's distribution.
    convert: probs.clip(min=1e-30).log() if logits is None else logits
  - torch: validate_args
examples:
  - for: [probs]
    title:
      zh: 先取对数
      en: Take the logarithm first
    setup: probs = torch.tensor([0.0, 0.6, 0.4])
    torch: result = torch.distributions.Categorical(probs).entropy()
    paddle: result = paddle.distribution.Categorical(probs.clip(min=1e-30).log()).entropy()
  - for: [logits]
    title:
      zh: 自己计算 `log_prob`
      en: Compute `log_prob` yourself
    setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      action = torch.tensor([1, 2])
    torch: result = torch.distributions.Categorical(logits=logits).log_prob(action)
    paddle: |-
      log_probs = logits - paddle.logsumexp(logits, axis=-1, keepdim=True)
      result = log_probs.take_along_axis(action.unsqueeze(-1), -1).squeeze(-1)
  - for: [logits]
    title:
      zh: 对数概率和熵
      en: Log-probability and entropy
    setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      action = torch.tensor([1, 2])
    torch: |-
      dist = torch.distributions.Categorical(logits=logits)
      result = dist.log_prob(action), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Categorical(logits)
      log_prob = F.log_softmax(logits, axis=-1).take_along_axis(action.unsqueeze(-1), -1).squeeze(-1)
      result = log_prob, dist.entropy()
  - for: [probs]
    title:
      zh: 由概率求对数概率
      en: Log-probabilities from probabilities
    setup: |-
      probs = torch.tensor([[0.1, 0.6, 0.3], [0.5, 0.25, 0.25]])
      action = torch.tensor([1, 2])
    torch: |-
      dist = torch.distributions.Categorical(probs=probs)
      result = dist.log_prob(action), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Categorical(probs.clip(min=1e-30).log())
      log_prob = (probs / probs.sum(-1, keepdim=True)).take_along_axis(action.unsqueeze(-1), -1).squeeze(-1).log()
      result = log_prob, dist.entropy()
  - title:
      zh: 采样
      en: Sampling
    setup: probs = torch.tensor([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    torch: |-
      dist = torch.distributions.Categorical(probs=probs)
      result = dist.sample((4,))
    paddle: |-
      dist = paddle.distribution.Categorical(probs.clip(min=1e-30).log())
      result = dist.sample([4])
probe:
  calls:
    - torch.distributions.Categorical(logits=sample(3)).log_prob(torch.tensor([2, 0]))
    - torch.distributions.Categorical(probs=torch.tensor([0.2, 0.5, 0.3])).log_prob(torch.tensor([2, 0]))
caveats:
  - note:
      zh: 照搬 `Categorical(probs)` 时，Paddle 把概率当作 `logits`，分布变得更平，连概率为 0 的类别也会被抽到。请传入 `probs.clip(min=1e-30).log()`；不加 `clip` 时，为 0 的概率会使熵成为 NaN。
      en: Given `Categorical(probs)`, Paddle takes the probabilities for `logits`, so the distribution is flatter, and even a class of probability 0 is drawn. Pass `probs.clip(min=1e-30).log()`; without the `clip`, a probability of 0 makes the entropy NaN.
    if: probs is not None
    example:
      setup: probs = torch.tensor([[0.1, 0.6, 0.3], [0.5, 0.25, 0.25]])
      torch: |-
        dist = torch.distributions.Categorical(probs)
        result = dist.entropy()
      paddle: |-
        dist = paddle.distribution.Categorical(probs)
        result = dist.entropy()
    avoided: true
  - note:
      zh: 用到 `log_prob` 或 `probs` 时，Paddle 把 `logits` 当作未归一化的概率，不报错，结果却不同，还可能是 NaN。它的 `probs` 是方法而不是属性。
      en: When `log_prob` or `probs` is used, Paddle takes `logits` as unnormalised probabilities, and silently gives another result, possibly NaN. Its `probs` is a method, not an attribute.
    example:
      setup: |-
        logits = torch.tensor([1.0, 3.0, 2.0])
        action = torch.tensor([1, 2])
      torch: |-
        dist = torch.distributions.Categorical(logits=logits)
        result = dist.log_prob(action)
      paddle: |-
        dist = paddle.distribution.Categorical(logits=logits)
        result = dist.log_prob(action)
    fix:
      call: CategoricalLikeTorch
  - note:
      zh: 对一批分布调用 `log_prob(action)` 且 `action` 是一维时，PyTorch 把分布与元素一一配对，Paddle 则两两组合，结果多出一维。
      en: For `log_prob(action)` on a batch of distributions and a 1-D `action`, PyTorch pairs each distribution with one element, while Paddle pairs it with all of them, so the result has a dimension more.
    inputs: [batched]
    usual: true
    example:
      setup: |-
        probs = torch.tensor([[0.1, 0.6, 0.3], [0.5, 0.25, 0.25]])
        action = torch.tensor([1, 2])
      torch: |-
        dist = torch.distributions.Categorical(probs)
        result = dist.log_prob(action)
      paddle: |-
        dist = paddle.distribution.Categorical(probs)
        result = dist.log_prob(action)
    fix:
      call: CategoricalLikeTorch
  - note:
      zh: '`logits` 带有批量维时，给 `sample` 传入元组会报错。'
      en: Where `logits` has a batch dimension, `sample` raises on a tuple.
    inputs: [batched]
    usual: true
    example:
      setup: logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      torch: |-
        dist = torch.distributions.Categorical(logits=logits)
        result = dist.sample((4,)).shape
      paddle: |-
        dist = paddle.distribution.Categorical(logits=logits)
        result = dist.sample((4,)).shape
    fix:
      call: CategoricalLikeTorch
  - note:
      zh: '`probs` 全是负数时，PyTorch 把它除以总和后照常使用，取对数的写法则得到均匀分布。先取绝对值。'
      en: When `probs` is all negative, PyTorch divides it by its sum and goes on, but its clipped logarithm gives a uniform distribution. Take `abs()` first.
    if: probs is not None
    inputs: [negative]
    example:
      setup: probs = torch.tensor([-0.2, -0.5, -0.3])
      torch: result = torch.distributions.Categorical(probs).entropy()
      paddle: result = paddle.distribution.Categorical(probs.clip(min=1e-30).log()).entropy()
