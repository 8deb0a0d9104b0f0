api: torch.utils.data.functional_datapipe
description:
  zh: 把一种 DataPipe 登记为可以链式调用的方法。
  en: Registers a DataPipe as a method that can be chained.
state: missing
reason:
  zh: Paddle 没有 DataPipe。把各步写成生成器，放进 `paddle.io.IterableDataset`；按下标访问的用 `paddle.io.Dataset`。
  en: Paddle has no DataPipes. Write the steps as generators in a `paddle.io.IterableDataset`, or use `paddle.io.Dataset` for access by index.
signature: (name, enable_df_api_tracing=False)
