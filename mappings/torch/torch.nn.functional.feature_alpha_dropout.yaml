api: torch.nn.functional.feature_alpha_dropout
description:
  zh: 配合 SELU 使用的丢弃：随机把整个通道置为负的饱和值，再做仿射变换以保持均值和方差。
  en: 'Dropout for SELU networks: sets whole channels to the negative saturation value at random, then rescales to keep the mean and variance.'
signature: (input, p=0.5, training=False, inplace=False)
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
      en: The probability that each channel is dropped whole.
  - torch: training
    paddle: training
    set: 'False'
  - torch: inplace
caveats:
  - note:
      zh: 省略 `training` 时照抄调用不会报错，但 PyTorch 原样返回输入，Paddle 却会丢弃通道。请写明 `training=False`。
      en: With `training` left out, a copied call raises nothing, but PyTorch returns the input as it is, while Paddle drops channels. Write `training=False`.
    if: "'training' not in passed"
    example:
      setup: x = torch.ones(2, 3, 2)
      torch: result = torch.nn.functional.feature_alpha_dropout(x, 0.5)
      paddle: result = paddle.nn.functional.feature_alpha_dropout(x, 0.5)
    avoided: true
  - shared: inplace_dropped
    if: inplace and p > 0 and training
    example:
      setup: x = torch.ones(1, 2, 1, 2)
      torch: result = torch.nn.functional.feature_alpha_dropout(x, 1.0, training=True, inplace=True) + x
      paddle: result = paddle.nn.functional.feature_alpha_dropout(x, 1.0, training=True) + x
    fix: {call: written_back(callee)}
