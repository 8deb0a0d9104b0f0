api: torch.nn.functional.dropout3d
description:
  zh: 训练时随机把三维特征图的整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels of 3-D feature maps at random and scales the rest by `1 / (1 - p)`.
signature: (input, p=0.5, training=True, inplace=False)
paddle:
  api: paddle.nn.functional.dropout3d
  signature: (x, p=0.5, training=True, data_format='NCDHW', name=None)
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
  - torch: inplace
  - paddle: data_format
caveats:
  - note:
      zh: 输入不是 5 维时 Paddle 会报错。
      en: Paddle raises on input that is not 5-D.
    if: input.ndim != 5
    example:
      setup: x = torch.ones(2, 2, 2, 2)
      torch: result = torch.nn.functional.dropout3d(x, 0.5)
      paddle: result = paddle.nn.functional.dropout3d(x, 0.5)
    fix: {call: channel_dropout, arguments: {dimensions: '3'}}
  - shared: positional_inplace
    markdown: false
    example:
      setup: x = torch.ones(1, 1, 1, 2, 2)
      torch: result = torch.nn.functional.dropout3d(x, 0.5, False, True)
      paddle: result = paddle.nn.functional.dropout3d(x, 0.5, False, True)
  - shared: inplace_dropped
    if: inplace and p > 0 and training
    example:
      setup: x = torch.ones(1, 2, 1, 1, 2)
      torch: result = torch.nn.functional.dropout3d(x, 1.0, inplace=True) + x
      paddle: result = paddle.nn.functional.dropout3d(x, 1.0) + x
    fix: {call: written_back(callee)}
