api: torch.utils.data.DataChunk
description:
  zh: DataPipe 给出的一批数据。
  en: One batch from a DataPipe.
state: missing
reason:
  zh: Paddle 没有 DataPipe。把各步写成生成器，放进 `paddle.io.IterableDataset`；按下标访问的用 `paddle.io.Dataset`。
  en: Paddle has no DataPipes. Write the steps as generators in a `paddle.io.IterableDataset`, or use `paddle.io.Dataset` for access by index.
signature: (items)
