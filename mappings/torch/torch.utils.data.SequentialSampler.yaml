api: torch.utils.data.SequentialSampler
description:
  zh: 按顺序给出全部样本的下标。
  en: Yields every sample's index in order.
signature: (data_source)
paddle:
  api: paddle.io.SequenceSampler
  signature: (data_source)
params:
  - torch: data_source
    paddle: data_source
    note:
      zh: 被采样的数据集，只用到它的长度。
      en: The dataset to sample; only its length is used.
examples:
  - torch: result = list(torch.utils.data.SequentialSampler([10, 11, 12]))
    paddle: result = list(paddle.io.SequenceSampler([10, 11, 12]))
