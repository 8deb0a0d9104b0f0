api: torch.distributions.register_kl
description:
  zh: 装饰器，为一对分布类型登记 KL 散度的算法。
  en: A decorator that registers how to compute the KL divergence for a pair of distribution types.
signature: (type_p, type_q)
paddle:
  api: paddle.distribution.register_kl
  signature: (cls_p, cls_q)
params:
  - torch: type_p
    paddle: cls_p
    note:
      zh: 第一个分布的类。
      en: The class of the first distribution.
  - torch: type_q
    paddle: cls_q
    note:
      zh: 第二个分布的类。
      en: The class of the second distribution.
examples:
  - setup: loc = torch.tensor([0.0, 1.0])
    torch: |-
      class Unit(torch.distributions.Normal):
          pass

      @torch.distributions.register_kl(Unit, Unit)
      def between_units(p, q):
          return (p.loc - q.loc) ** 2 / 2

      one = torch.ones_like(loc)
      result = torch.distributions.kl_divergence(Unit(loc, one), Unit(loc + 2, one))
    paddle: |-
      class Unit(paddle.distribution.Normal):
          pass

      @paddle.distribution.register_kl(Unit, Unit)
      def between_units(p, q):
          return (p.loc - q.loc) ** 2 / 2

      one = paddle.ones_like(loc)
      result = paddle.distribution.kl_divergence(Unit(loc, one), Unit(loc + 2, one))
probe:
  skip:
    zh: 装饰器只做登记，没有可比较的结果。
    en: The decorator only registers a function, and has no result to compare.
caveats:
  - note:
      zh: 两个类不同时，Paddle 在查找时还会去取顺序相反的那一对，没有登记就抛出 `KeyError`。这时直接调用自己的函数即可。
      en: For two different classes, Paddle's look-up also fetches the pair in reverse order, and raises `KeyError` if that is not registered. Call your function directly instead.
    if: type_p is not type_q
    example:
      setup: |-
        low = torch.tensor([0.0, 1.0])
        high = torch.tensor([1.0, 3.0])
        rate = torch.tensor([0.5, 2.0])
      torch: |-
        @torch.distributions.register_kl(torch.distributions.Uniform, torch.distributions.Exponential)
        def uniform_to_exponential(p, q):
            return q.rate * (p.low + p.high) / 2 - q.rate.log() - p.entropy()

        p, q = torch.distributions.Uniform(low, high), torch.distributions.Exponential(rate)
        result = torch.distributions.kl_divergence(p, q)
      paddle: |-
        @paddle.distribution.register_kl(paddle.distribution.Uniform, paddle.distribution.Exponential)
        def uniform_to_exponential(p, q):
            return q.rate * (p.low + p.high) / 2 - q.rate.log() - p.entropy()

        p, q = paddle.distribution.Uniform(low, high), paddle.distribution.Exponential(rate)
        result = paddle.distribution.kl_divergence(p, q)
    remedy: |-
      @paddle.distribution.register_kl(paddle.distribution.Uniform, paddle.distribution.Exponential)
      def uniform_to_exponential(p, q):
          return q.rate * (p.low + p.high) / 2 - q.rate.log() - p.entropy()

      p, q = paddle.distribution.Uniform(low, high), paddle.distribution.Exponential(rate)
      result = uniform_to_exponential(p, q)
