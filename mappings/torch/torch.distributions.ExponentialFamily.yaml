api: torch.distributions.ExponentialFamily
description:
  zh: 指数族分布的基类，能由对数配分函数推出熵。
  en: The base class of exponential families, which derives the entropy from the log-normaliser.
signature: (batch_shape=..., event_shape=..., validate_args=None)
paddle:
  api: paddle.distribution.ExponentialFamily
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
    note:
      zh: 子类要实现的 `_natural_params` 在 Paddle 中叫 `_natural_parameters`。
      en: The `_natural_params` that a subclass provides is called `_natural_parameters` in Paddle.
    setup: rate = torch.tensor([0.5, 2.0])
    torch: |-
      class Decay(torch.distributions.ExponentialFamily):
          _mean_carrier_measure = 0

          def __init__(self, rate):
              self.rate = rate
              super().__init__(rate.shape, validate_args=False)

          @property
          def _natural_params(self):
              return (-self.rate,)

          def _log_normalizer(self, x):
              return -torch.log(-x)

      result = Decay(rate).entropy()
    paddle: |-
      class Decay(paddle.distribution.ExponentialFamily):
          _mean_carrier_measure = 0

          def __init__(self, rate):
              self.rate = rate
              super().__init__(rate.shape)

          @property
          def _natural_parameters(self):
              return (-self.rate,)

          def _log_normalizer(self, x):
              return -paddle.log(-x)

      result = Decay(rate).entropy()
probe:
  skip:
    zh: 抽象基类，只能通过子类比较。
    en: An abstract base class, which can only be compared through a subclass.
