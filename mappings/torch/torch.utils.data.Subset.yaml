api: torch.utils.data.Subset
description:
  zh: 由给定下标处的样本组成的子数据集。
  en: The part of a dataset at the given indices.
signature: (dataset, indices)
paddle:
  api: paddle.io.Subset
  signature: (dataset, indices)
params:
  - torch: dataset
    paddle: dataset
    note:
      zh: 完整的数据集。
      en: The whole dataset.
  - torch: indices
    paddle: indices
    note:
      zh: 选中的样本在完整数据集中的下标。
      en: The indices of the chosen samples in the whole dataset.
examples:
  - torch: |-
      subset = torch.utils.data.Subset([10, 11, 12, 13], [3, 0])
      result = len(subset), subset[0], subset[1]
    paddle: |-
      subset = paddle.io.Subset([10, 11, 12, 13], [3, 0])
      result = len(subset), subset[0], subset[1]
