api: torch.utils.data.DataLoader.batch_size
description:
  zh: 每个批次的样本数。
  en: How many samples a batch holds.
paddle:
  api: paddle.io.DataLoader.batch_size
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = loader.batch_size
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = loader.batch_size
