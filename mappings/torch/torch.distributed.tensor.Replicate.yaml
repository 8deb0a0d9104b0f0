api: torch.distributed.tensor.Replicate
description:
  zh: 分布式 Tensor 的一种放置方式：每个进程各存一份完整的数据。
  en: 'A placement of a distributed tensor: each process holds the whole of the data.'
signature: ()
recipe: paddle.distributed.Replicate()
prose:
  zh: 改用 `paddle.distributed.Replicate`；它的 `is_replicate()` 方法叫 `is_replicated()`。
  en: Use `paddle.distributed.Replicate`, whose `is_replicate()` is called `is_replicated()`.
examples:
  - torch: result = torch.distributed.tensor.Replicate().is_replicate()
    paddle: result = paddle.distributed.Replicate().is_replicated()
