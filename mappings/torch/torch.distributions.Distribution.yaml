api: torch.distributions.Distribution
description:
  zh: 所有概率分布的基类。
  en: The base class of all distributions.
signature: (batch_shape=..., event_shape=..., validate_args=None)
paddle:
  api: paddle.distribution.Distribution
  signature: (batch_shape=(), event_shape=())
params:
  - torch: batch_shape
    paddle: batch_shape
    same_default: true
    note:
      zh: 相互独立的各个分布排成的形状。
      en: The shape of the batch of independent distributions.
  - torch: event_shape
    paddle: event_shape
    same_default: true
    note:
      zh: 单个样本的形状。
      en: The shape of one sample.
  - torch: validate_args
examples:
  - title:
      zh: 定义子类
      en: Defining a subclass
    setup: |-
      rate = torch.tensor([0.5, 2.0])
      value = torch.tensor([0.3, 1.5])
    torch: |-
      class Decay(torch.distributions.Distribution):
          def __init__(self, rate):
              self.rate = rate
              super().__init__(rate.shape, validate_args=False)

          def log_prob(self, value):
              return self.rate.log() - self.rate * value

      dist = Decay(rate)
      result = dist.log_prob(value), list(dist.batch_shape)
    paddle: |-
      class Decay(paddle.distribution.Distribution):
          def __init__(self, rate):
              self.rate = rate
              super().__init__(rate.shape)

          def log_prob(self, value):
              return self.rate.log() - self.rate * value

      dist = Decay(rate)
      result = dist.log_prob(value), list(dist.batch_shape)
probe:
  skip:
    zh: 抽象基类，只能通过子类比较。
    en: An abstract base class, which can only be compared through a subclass.
