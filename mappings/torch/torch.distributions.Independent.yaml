api: torch.distributions.Independent
description:
  zh: 把一个分布末尾的若干批量维视为事件维，对数概率在这些维上求和。
  en: Treats the last batch dimensions of a distribution as event dimensions, summing log-probabilities over them.
signature: (base_distribution, reinterpreted_batch_ndims, validate_args=None)
paddle:
  api: paddle.distribution.Independent
  signature: (base, reinterpreted_batch_rank)
params:
  - torch: base_distribution
    paddle: base
    note:
      zh: 被包装的分布。
      en: The distribution to wrap.
  - torch: reinterpreted_batch_ndims
    paddle: reinterpreted_batch_rank
    note:
      zh: 末尾有多少个批量维改作事件维。
      en: How many of the last batch dimensions become event dimensions.
  - torch: validate_args
examples:
  - setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      dist = torch.distributions.Independent(torch.distributions.Normal(loc, scale), 1)
      result = dist.log_prob(value), dist.entropy()
    paddle: |-
      dist = paddle.distribution.Independent(paddle.distribution.Normal(loc, scale), 1)
      result = dist.log_prob(value), dist.entropy()
  - title:
      zh: 重参数化采样
      en: Reparameterised sampling
    setup: |-
      loc = torch.tensor([0.0, 1.0], requires_grad=True)
      scale = torch.tensor([0.5, 2.0], requires_grad=True)
    torch: result = torch.distributions.Independent(torch.distributions.Normal(loc, scale), 1).rsample().requires_grad
    paddle: result = paddle.distribution.Normal(loc, scale).rsample().requires_grad
probe:
  calls:
    - torch.distributions.Independent(torch.distributions.Normal(torch.tensor([0.0, 0.5]), torch.tensor([1.0, 0.5])), 1).log_prob(sample(2))
caveats:
  - note:
      zh: Paddle 的这个分布没有实现 `rsample`。直接对被包装的分布调用它即可。
      en: Paddle's class does not implement `rsample`. Call it on the wrapped distribution.
    inputs: [member-read]
    members: [rsample]
