api: torch.nn.Dropout2d
description:
  zh: 训练时随机把二维特征图的整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels of 2-D feature maps at random and scales the rest by `1 / (1 - p)`.
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.Dropout2D
  signature: (p=0.5, data_format='NCHW', name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 每个通道被整体丢弃的概率。
      en: The probability that each channel is dropped whole.
  - torch: inplace
  - paddle: data_format
caveats:
  - note:
      zh: 输入不是 4 维时 Paddle 报错，PyTorch 则把 3 维输入当作 `(N, C, L)`。
      en: Paddle raises on input that is not 4-D, while PyTorch reads 3-D input as `(N, C, L)`.
    inputs: [unbatched]
    example:
      setup: x = torch.ones(2, 2, 2)
      torch: result = torch.nn.Dropout2d(0.5)(x)
      paddle: result = paddle.nn.Dropout2D(0.5)(x)
    fix: {call: paddle.nn.Dropout, arguments: {axis: '[0, 1]'}}
  - shared: positional_inplace
    markdown: false
    example:
      setup: x = torch.ones(1, 1, 2, 2)
      torch: result = torch.nn.Dropout2d(0.0, True)(x)
      paddle: result = paddle.nn.Dropout2D(0.0, True)(x)
  - shared: inplace_dropped
    if: inplace and p > 0
    example:
      setup: x = torch.ones(1, 2, 1, 2)
      torch: result = torch.nn.Dropout2d(1.0, inplace=True)(x) + x
      paddle: result = paddle.nn.Dropout2D(1.0)(x) + x
    fix: {result: InPlace(result)}
