api: torch.utils.data.random_split
description:
  zh: 把数据集随机分成互不重叠的几份。
  en: Splits a dataset at random into parts that do not overlap.
signature: (dataset, lengths, generator=...)
paddle:
  api: paddle.io.random_split
  signature: (dataset, lengths, generator=None)
params:
  - torch: dataset
    paddle: dataset
    note:
      zh: 要划分的数据集。
      en: The dataset to split.
  - torch: lengths
    paddle: lengths
    note:
      zh: 各份的样本数，或总和为 1 的比例。
      en: The size of each part, or fractions that sum to 1.
  - torch: generator
    paddle: generator
    differs: usage
    note:
      zh: 决定划分的随机数生成器；Paddle 接受这个参数却不使用，划分只取决于 `paddle.seed`。
      en: The generator that decides the split. Paddle accepts it but never uses it; only `paddle.seed` counts.
examples:
  - torch: |-
      parts = torch.utils.data.random_split(range(10), [0.75, 0.25])
      result = [len(part) for part in parts], sorted(i for part in parts for i in part.indices)
    paddle: |-
      parts = paddle.io.random_split(range(10), [0.75, 0.25])
      result = [len(part) for part in parts], sorted(i for part in parts for i in part.indices)
  - for: [generator]
    note:
      zh: 同一个种子在两个框架里给出不同的划分；要沿用原来的划分，就保存下标并使用 `Subset`。
      en: One seed gives different splits in the two frameworks; to keep a split, save its indices and use `Subset`.
    torch: |-
      generator = torch.Generator().manual_seed(0)
      train, test = torch.utils.data.random_split(range(20), [15, 5], generator=generator)
      result = len(train), len(test)
    paddle: |-
      paddle.seed(0)
      train, test = paddle.io.random_split(range(20), [15, 5])
      result = len(train), len(test)
  - title:
      zh: 种子相同，划分就相同
      en: One seed gives one split
    torch: |-
      def split():
          generator = torch.Generator().manual_seed(0)
          return torch.utils.data.random_split(range(20), [15, 5], generator=generator)[1].indices

      result = split() == split()
    paddle: |-
      def split():
          paddle.seed(0)
          return paddle.io.random_split(range(20), [15, 5])[1].indices

      result = split() == split()
