api: torch.distributions.Distribution.entropy
description:
  zh: 返回分布的熵。
  en: Returns the distribution's entropy.
signature: ()
paddle:
  api: paddle.distribution.Distribution.entropy
  signature: ()
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.distributions.Normal(x, x.exp()).entropy()
    paddle: result = paddle.distribution.Normal(x, x.exp()).entropy()
