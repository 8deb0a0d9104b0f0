api: torch.nn.SyncBatchNorm.num_batches_tracked
description:
  zh: 训练中已经见过的批次数。
  en: How many batches the layer has seen in training.
state: missing
reason:
  zh: Paddle 不计这个数。迁移权重时丢弃这个键；需要时自己注册一个 buffer。
  en: Paddle keeps no such count. Drop the key when moving weights, and register a buffer of your own if the count is needed.
