api: torch.distributed.tensor.Shard
description:
  zh: 分布式 Tensor 的一种放置方式：沿一维切开，每个进程存一片。
  en: 'A placement of a distributed tensor: it is split along a dimension, a piece for each process.'
signature: (dim)
paddle:
  api: paddle.distributed.Shard
  signature: (dim)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪一维切开。
      en: The dimension to split along.
examples:
  - torch: |-
      from torch.distributed.tensor import Shard

      placement = Shard(0)
    paddle: placement = paddle.distributed.Shard(0)
    skip:
      zh: 两边得到的是各自的放置对象，无从比较。
      en: Each side gives its own placement object, so they cannot be compared.
  - torch: |-
      from torch.distributed.tensor import Shard

      result = Shard(1).is_shard(1), Shard(1).is_shard(0)
    paddle: result = paddle.distributed.Shard(1).is_shard(1), paddle.distributed.Shard(1).is_shard(0)
