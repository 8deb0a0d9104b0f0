api: torch.distributed.tensor.Shard
description:
  zh: 沿一维切开，每个进程存一片。
  en: The data is split along a dimension, a piece for each process.
signature: (dim)
recipe: paddle.distributed.Shard(dim)
examples:
  - torch: result = torch.distributed.tensor.Shard(0).is_shard()
    paddle: result = paddle.distributed.Shard(0).is_shard()
