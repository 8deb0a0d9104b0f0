api: torch.utils.data.DataLoader.num_workers
description:
  zh: 读取数据的进程数。
  en: How many processes load the data.
paddle:
  api: paddle.io.DataLoader.num_workers
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = loader.num_workers
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = loader.num_workers
