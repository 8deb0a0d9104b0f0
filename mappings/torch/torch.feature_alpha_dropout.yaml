api: torch.feature_alpha_dropout
description:
  zh: 配合 SELU 使用的丢弃：随机把整个通道置为负的饱和值，再做仿射变换以保持均值和方差。
  en: 'Dropout for SELU networks: sets whole channels to the negative saturation value at random, then rescales to keep the mean and variance.'
signature: (input, p, train)
paddle:
  api: paddle.nn.functional.feature_alpha_dropout
  signature: (x, p=0.5, training=True, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要随机丢弃其中通道的 Tensor。
      en: The tensor whose channels are dropped at random.
  - torch: p
    paddle: p
    note:
      zh: 每个通道被整体丢弃的概率。
      en: The probability that a whole channel is dropped.
  - torch: train
    paddle: training
examples:
  - setup: x = torch.ones(2, 3, 2)
    torch: result = torch.feature_alpha_dropout(x, 0.5, train=True)
    paddle: result = paddle.nn.functional.feature_alpha_dropout(x, 0.5, training=True)
probe:
  inputs:
    p: '0.5'
    train: 'True'
