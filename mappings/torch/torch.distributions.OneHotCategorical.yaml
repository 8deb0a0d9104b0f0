api: torch.distributions.OneHotCategorical
description:
  zh: 样本为独热向量的类别分布。
  en: The categorical distribution with one-hot samples.
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
prose:
  zh: 采样时，把 `logits` 或 `probs.log()` 传给 `paddle.distribution.Categorical`，抽取类别编号后再调用 `one_hot`；对数概率按下面的写法计算。
  en: To sample, pass `logits` or `probs.log()` to `paddle.distribution.Categorical`, draw class indices and call `one_hot`. Log-probabilities are computed as below.
examples:
  - setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      value = torch.tensor([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    torch: result = torch.distributions.OneHotCategorical(logits=logits).log_prob(value)
    paddle: result = (F.log_softmax(logits, axis=-1) * value).sum(-1)
  - setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      value = torch.tensor([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    torch: |-
      dist = torch.distributions.OneHotCategorical(logits=logits)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Categorical(logits)
      result = (F.log_softmax(logits, axis=-1) * value).sum(-1), dist.entropy()
    title:
      zh: 对数概率和熵
      en: Log-probability and entropy
  - title:
      zh: 采样
      en: Sampling
    setup: probs = torch.tensor([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    torch: |-
      dist = torch.distributions.OneHotCategorical(probs)
      result = dist.sample()
    paddle: |-
      dist = paddle.distribution.Categorical(probs.log())
      result = F.one_hot(dist.sample(), probs.shape[-1])
