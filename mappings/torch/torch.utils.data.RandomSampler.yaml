api: torch.utils.data.RandomSampler
description:
  zh: 按随机的顺序给出样本的下标。
  en: Yields sample indices in random order.
signature: (data_source, replacement=False, num_samples=None, generator=None)
paddle:
  api: paddle.io.RandomSampler
  signature: (data_source, replacement=False, num_samples=None, generator=None)
params:
  - torch: data_source
    paddle: data_source
    note:
      zh: 被采样的数据集，只用到它的长度。
      en: The dataset to sample; only its length is used.
  - torch: replacement
    paddle: replacement
    note:
      zh: 是否有放回地抽样。
      en: Whether to sample with replacement.
  - torch: num_samples
    paddle: num_samples
    note:
      zh: 抽取多少个下标，不指定时等于数据集的长度。
      en: How many indices to draw; the dataset's length if not given.
  - torch: generator
    paddle: generator
    differs: usage
    note:
      zh: 在 PyTorch 中是随机数生成器；在 Paddle 中却是直接给出下标的 Python 生成器，不能照搬。
      en: In PyTorch a random number generator; in Paddle a Python generator that yields the indices themselves, so it does not carry over.
examples:
  - torch: result = sorted(torch.utils.data.RandomSampler(range(5)))
    paddle: result = sorted(paddle.io.RandomSampler(range(5)))
  - for: [generator]
    title:
      zh: 固定随机的顺序
      en: Making the order reproducible
    torch: |-
      generator = torch.Generator().manual_seed(0)
      sampler = torch.utils.data.RandomSampler(range(20), generator=generator)
      result = len(sampler)
    paddle: |-
      import numpy as np

      np.random.seed(0)
      sampler = paddle.io.RandomSampler(range(20))
      result = len(sampler)
  - title:
      zh: 种子相同，顺序就相同
      en: One seed gives one order
    torch: |-
      def draw():
          return list(torch.utils.data.RandomSampler(range(20), generator=torch.Generator().manual_seed(0)))

      result = draw() == draw()
    paddle: |-
      import numpy as np

      def draw():
          np.random.seed(0)
          return list(paddle.io.RandomSampler(range(20)))

      result = draw() == draw()
  - title:
      zh: 有放回地抽取
      en: Drawing with replacement
    torch: result = len(list(torch.utils.data.RandomSampler(range(3), replacement=True, num_samples=7)))
    paddle: result = len(list(paddle.io.RandomSampler(range(3), replacement=True, num_samples=7)))
caveats:
  - shared: numpy_generator_samples
    example:
      torch: |-
        def draw():
            torch.manual_seed(0)
            return list(torch.utils.data.RandomSampler(range(20)))

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return list(paddle.io.RandomSampler(range(20)))

        result = draw() == draw()
    remedy: |-
      def draw():
          np.random.seed(0)
          return list(paddle.io.RandomSampler(range(20)))

      result = draw() == draw()
  - note:
      zh: 不放回时，Paddle 不允许 `num_samples` 超过数据集的长度。可以把采样器遍历多次，再取前 `num_samples` 个下标。
      en: Without replacement, Paddle refuses a `num_samples` above the dataset's length. Iterate over the sampler several times, and take the first `num_samples` indices.
    if: not replacement and num_samples is not None and num_samples > len(data_source)
    example:
      torch: result = sorted(torch.utils.data.RandomSampler(range(3), num_samples=6))
      paddle: result = sorted(paddle.io.RandomSampler(range(3), num_samples=6))
    remedy: result = sorted(i for _ in range(2) for i in paddle.io.RandomSampler(range(3)))
