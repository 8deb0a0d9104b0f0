api: torch.distributions.OneHotCategorical
description:
  zh: 样本为独热向量的类别分布。
  en: The categorical distribution with one-hot samples.
signature: (probs=None, logits=None, validate_args=None)
headline: [probs]
examples:
  - setup: |-
      logits = torch.tensor([[1.0, 3.0, 2.0], [0.5, 0.1, 2.0]])
      value = torch.tensor([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    torch: |-
      dist = torch.distributions.OneHotCategorical(logits=logits)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Categorical(logits)
      result = (F.log_softmax(logits, axis=-1) * value).sum(-1), dist.entropy()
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
