api: torch.dropout
description:
  zh: 训练时随机把元素置零，并把其余元素放大 `1 / (1 - p)` 倍。
  en: In training, zeroes elements at random and scales the rest by `1 / (1 - p)`.
signature: (input, p, train)
paddle:
  api: paddle.nn.functional.dropout
  signature: (x, p=0.5, axis=None, training=True, inplace=False, mode='upscale_in_train', name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的第三个参数是 `axis`。
  en: 'The order of the arguments differs: Paddle’s third is `axis`.'
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要随机丢弃其中元素的 Tensor。
      en: The tensor whose elements are dropped at random.
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The probability that each element is dropped.
  - torch: train
    paddle: training
  - paddle: axis
    note:
      zh: 只沿这些维度独立抽样，其余维度共用结果；不指定时逐元素抽样。
      en: The dimensions along which draws are independent, the rest sharing them; by default every element has its own.
  - paddle: inplace
    note:
      zh: 是否把结果写回输入。
      en: Whether the result overwrites the input.
  - paddle: mode
    note:
      zh: 何时缩放；默认在训练时放大，与 PyTorch 相同。
      en: When to rescale; the default scales up in training, as PyTorch does.
probe:
  inputs:
    p: '0.5'
    train: 'True'
caveats:
  - note:
      zh: 按位置传入 `train` 时，Paddle 不报错，但训练时整列被丢弃，推理时仍在丢弃。请写成 `training=train`。
      en: Given `train` by position, Paddle raises nothing, but drops whole columns in training and goes on dropping at inference. Write `training=train`.
    if: "'train=' not in passed"
    example:
      setup: x = torch.ones(4, 3)
      torch: result = torch.dropout(x, 0.5, False)
      paddle: result = paddle.nn.functional.dropout(x, 0.5, False)
    avoided: true
