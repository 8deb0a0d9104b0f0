api: torch.utils.data.SubsetRandomSampler
description:
  zh: 按随机的顺序给出指定的那些下标。
  en: Yields the given indices in random order.
signature: (indices, generator=None)
paddle:
  api: paddle.io.SubsetRandomSampler
  signature: (indices)
params:
  - torch: indices
    paddle: indices
    note:
      zh: 参与抽样的下标；Paddle 不接受空序列。
      en: The indices to draw from; Paddle refuses an empty sequence.
  - torch: generator
examples:
  - torch: result = sorted(torch.utils.data.SubsetRandomSampler([7, 2, 5]))
    paddle: result = sorted(paddle.io.SubsetRandomSampler([7, 2, 5]))
