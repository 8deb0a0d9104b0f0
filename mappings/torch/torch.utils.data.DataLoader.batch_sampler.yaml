api: torch.utils.data.DataLoader.batch_sampler
description:
  zh: 产生每批下标的采样器。
  en: The sampler that gives each batch’s indices.
paddle:
  api: paddle.io.DataLoader.batch_sampler
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = list(loader.batch_sampler)
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = list(loader.batch_sampler)
