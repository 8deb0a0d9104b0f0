api: torch.utils.data.DataLoader.sampler
description:
  zh: 逐个给出样本下标的采样器。
  en: The sampler that gives single indices.
recipe: self.batch_sampler.sampler
prose:
  zh: Paddle 把它放在 `batch_sampler` 里。`DistributedBatchSampler` 没有内层的采样器，`set_epoch` 要直接对 `loader.batch_sampler` 调用。
  en: Paddle keeps it inside `batch_sampler`. A `DistributedBatchSampler` has no inner sampler, so call `set_epoch` on `loader.batch_sampler` itself.
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = list(loader.sampler)
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = list(loader.batch_sampler.sampler)
