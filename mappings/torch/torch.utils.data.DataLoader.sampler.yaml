api: torch.utils.data.DataLoader.sampler
description:
  zh: 产生单个下标的采样器。Paddle 把它放在批采样器里；`DistributedBatchSampler` 没有这一层，直接对它调用 `set_epoch`。
  en: The sampler that gives single indices. Paddle keeps it inside the batch sampler; a `DistributedBatchSampler` has none, so call `set_epoch` on that itself.
recipe: self.batch_sampler.sampler
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = list(loader.sampler)
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = list(loader.batch_sampler.sampler)
