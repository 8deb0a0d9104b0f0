api: torch.distributed.tensor.Replicate
description:
  zh: 每个进程各存一份完整的数据。
  en: Each process holds the whole of the data.
recipe: paddle.distributed.Replicate()
