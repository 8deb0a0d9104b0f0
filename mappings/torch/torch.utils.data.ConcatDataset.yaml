api: torch.utils.data.ConcatDataset
description:
  zh: 把多个按下标取样的数据集拼成一个。
  en: Joins several indexed datasets into one.
signature: (datasets)
paddle:
  api: paddle.io.ConcatDataset
  signature: (datasets)
params:
  - torch: datasets
    paddle: datasets
    note:
      zh: 按顺序拼接的数据集。
      en: The datasets to join, in order.
examples:
  - torch: |-
      dataset = torch.utils.data.ConcatDataset([[10, 11], [20, 21, 22]])
      result = len(dataset), dataset[2], dataset[-1]
    paddle: |-
      dataset = paddle.io.ConcatDataset([[10, 11], [20, 21, 22]])
      result = len(dataset), dataset[2], dataset[-1]
