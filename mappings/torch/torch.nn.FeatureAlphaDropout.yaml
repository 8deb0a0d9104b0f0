api: torch.nn.FeatureAlphaDropout
description:
  zh: 配合 SELU 使用的丢弃：随机把整个通道置为负的饱和值，再做仿射变换以保持均值和方差。
  en: 'Dropout for SELU networks: sets whole channels to the negative saturation value at random, then rescales to keep the mean and variance.'
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.FeatureAlphaDropout
  signature: (p=0.5, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 每个通道被整体丢弃的概率。
      en: The probability that each channel is dropped whole.
  - torch: inplace
