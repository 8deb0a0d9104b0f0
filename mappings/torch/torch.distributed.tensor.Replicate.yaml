api: torch.distributed.tensor.Replicate
description:
  zh: 分布式 Tensor 的一种放置方式：每个进程各存一份完整的数据。
  en: 'A placement of a distributed tensor: each process holds the whole of the data.'
signature: ()
paddle:
  api: paddle.distributed.Replicate
  signature: ()
prose:
  zh: 它的 `is_replicate()` 方法在 Paddle 中叫 `is_replicated()`。
  en: Its `is_replicate()` method is `is_replicated()` in Paddle.
examples:
  - torch: |-
      from torch.distributed.tensor import Replicate

      placement = Replicate()
    paddle: placement = paddle.distributed.Replicate()
    skip:
      zh: 两边得到的是各自的放置对象，无从比较。
      en: Each side gives its own placement object, so they cannot be compared.
  - torch: |-
      from torch.distributed.tensor import Replicate

      result = Replicate().is_replicate()
    paddle: result = paddle.distributed.Replicate().is_replicated()
