api: torch.distributed.tensor.Shard
description:
  zh: 分布式 Tensor 的一种放置方式：沿一维切开，每个进程存一片。
  en: 'A placement of a distributed tensor: it is split along a dimension, a piece for each process.'
signature: (dim)
recipe: paddle.distributed.Shard(dim)
prose:
  zh: 改用 `paddle.distributed.Shard`，按位置传入切分的维度。
  en: Use `paddle.distributed.Shard`, passing the dimension by position.
examples:
  - torch: result = torch.distributed.tensor.Shard(0).is_shard()
    paddle: result = paddle.distributed.Shard(0).is_shard()
