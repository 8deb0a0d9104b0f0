api: torch.utils.data.DataLoader.dataset
description:
  zh: 所读取的数据集。
  en: The dataset that is read.
paddle:
  api: paddle.io.DataLoader.dataset
examples:
  - torch: |-
      loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(torch.ones(5, 2)), batch_size=2)
      result = len(loader.dataset)
    paddle: |-
      loader = paddle.io.DataLoader(paddle.io.TensorDataset([paddle.ones(5, 2)]), batch_size=2)
      result = len(loader.dataset)
