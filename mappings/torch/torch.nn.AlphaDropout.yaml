api: torch.nn.AlphaDropout
description:
  zh: 配合 SELU 使用的丢弃：随机把元素置为负的饱和值，再做仿射变换以保持均值和方差。
  en: 'Dropout for SELU networks: sets elements to the negative saturation value at random, then rescales to keep the mean and variance.'
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.AlphaDropout
  signature: (p=0.5, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The probability that each element is dropped.
  - torch: inplace
