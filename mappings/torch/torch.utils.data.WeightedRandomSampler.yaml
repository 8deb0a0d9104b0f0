api: torch.utils.data.WeightedRandomSampler
description:
  zh: 按给定的权重随机抽取样本的下标。
  en: Draws sample indices at random with the given weights.
signature: (weights, num_samples, replacement=True, generator=None)
paddle:
  api: paddle.io.WeightedRandomSampler
  signature: (weights, num_samples, replacement=True)
params:
  - torch: weights
    paddle: weights
    differs: type
    note:
      zh: 各样本被抽中的相对权重。在 Paddle 中，传入 Tensor 会在遍历时报错，传入列表会在调用 `len` 或 `list` 时报错。
      en: Each sample's relative weight. In Paddle a tensor raises on iteration, and a list raises on `len` or `list`.
    convert: np.asarray(weights, 'float64')
  - torch: num_samples
    paddle: num_samples
    note:
      zh: 抽取多少个下标。
      en: How many indices to draw.
  - torch: replacement
    paddle: replacement
    note:
      zh: 是否有放回地抽样。
      en: Whether to sample with replacement.
  - torch: generator
examples:
  - for: [weights]
    setup: weights = torch.tensor([0.0, 3.0, 0.0, 1.0])
    torch: |-
      sampler = torch.utils.data.WeightedRandomSampler(weights, 2, replacement=False)
      result = len(sampler), sorted(sampler)
    paddle: |-
      import numpy as np

      sampler = paddle.io.WeightedRandomSampler(np.asarray(weights, 'float64'), 2, replacement=False)
      result = len(sampler), sorted(sampler)
  - title:
      zh: 固定随机的顺序
      en: Making the order reproducible
    torch: |-
      def draw():
          torch.manual_seed(0)
          return [i for i in torch.utils.data.WeightedRandomSampler([0.5, 0.2, 0.3], 30)]

      result = draw() == draw()
    paddle: |-
      import numpy as np

      def draw():
          np.random.seed(0)
          return [i for i in paddle.io.WeightedRandomSampler([0.5, 0.2, 0.3], 30)]

      result = draw() == draw()
caveats:
  - shared: numpy_generator_samples
    example:
      torch: |-
        def draw():
            torch.manual_seed(0)
            return [i for i in torch.utils.data.WeightedRandomSampler([0.5, 0.2, 0.3], 30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [i for i in paddle.io.WeightedRandomSampler([0.5, 0.2, 0.3], 30)]

        result = draw() == draw()
    remedy: |-
      def draw():
          np.random.seed(0)
          return [i for i in paddle.io.WeightedRandomSampler([0.5, 0.2, 0.3], 30)]

      result = draw() == draw()
  - note:
      zh: 权重是 Tensor 时，Paddle 在迭代时报错；是列表时，在求 `len` 时报错。先转成 float64 的 NumPy 数组。
      en: With a tensor of weights Paddle fails on iteration, and with a list it fails on `len`. Make them a float64 NumPy array first.
    if: isinstance(weights, (torch.Tensor, list))
    markdown: false
    example:
      setup: weights = torch.tensor([0.0, 3.0, 0.0, 1.0])
      torch: |-
        sampler = torch.utils.data.WeightedRandomSampler(weights, 2, replacement=False)
        result = len(sampler), sorted(sampler)
      paddle: |-
        sampler = paddle.io.WeightedRandomSampler(weights, 2, replacement=False)
        result = len(sampler), sorted(sampler)
    avoided: true
