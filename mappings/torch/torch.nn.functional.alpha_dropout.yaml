api: torch.nn.functional.alpha_dropout
description:
  zh: 配合 SELU 使用的丢弃：随机把元素置为负的饱和值，再做仿射变换以保持均值和方差。
  en: 'Dropout for SELU networks: sets elements to the negative saturation value at random, then rescales to keep the mean and variance.'
signature: (input, p=0.5, training=False, inplace=False)
paddle:
  api: paddle.nn.functional.alpha_dropout
  signature: (x, p=0.5, training=True, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要随机丢弃其中元素的 Tensor。
      en: The tensor whose elements are dropped at random.
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The probability that each element is dropped.
  - torch: training
    paddle: training
    set: 'False'
  - torch: inplace
caveats:
  - note:
      zh: 不传 `training` 时，PyTorch 什么也不丢弃，Paddle 却会丢弃。请写明 `training=False`。
      en: Without `training`, PyTorch drops nothing, but Paddle does drop elements. Pass `training=False`.
    if: "'training' not in passed"
    example:
      setup: x = torch.ones(2, 3, 2)
      torch: result = torch.nn.functional.alpha_dropout(x, 0.5)
      paddle: result = paddle.nn.functional.alpha_dropout(x, 0.5)
    avoided: true
  - shared: inplace_dropped
    if: inplace and p > 0 and training
    example:
      setup: x = torch.ones(1, 2, 1, 2)
      torch: result = torch.nn.functional.alpha_dropout(x, 1.0, training=True, inplace=True) + x
      paddle: result = paddle.nn.functional.alpha_dropout(x, 1.0, training=True) + x
    fix: {call: written_back(callee)}
