api: torch.nn.Dropout3d
description:
  zh: 训练时随机把三维特征图的整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels of 3-D feature maps at random and scales the rest by `1 / (1 - p)`.
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.Dropout3D
  signature: (p=0.5, data_format='NCDHW', name=None)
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
      zh: 输入不是 5 维时 Paddle 会报错。PyTorch 把 4 维输入看作没有批量维，这时改用 `paddle.nn.Dropout(p, axis=0)`。
      en: Paddle raises on input that is not 5-D. PyTorch reads 4-D input as unbatched; for that, use `paddle.nn.Dropout(p, axis=0)`.
    inputs: [unbatched]
    example:
      setup: x = torch.ones(2, 2, 2, 2)
      torch: result = torch.nn.Dropout3d(0.5)(x)
      paddle: result = paddle.nn.Dropout3D(0.5)(x)
    remedy: result = paddle.nn.Dropout(0.5, axis=0)(x)
  - shared: positional_inplace
    markdown: false
    example:
      setup: x = torch.ones(1, 1, 1, 2, 2)
      torch: result = torch.nn.Dropout3d(0.0, True)(x)
      paddle: result = paddle.nn.Dropout3D(0.0, True)(x)
    remedy: result = paddle.nn.Dropout3D(0.0)(x)
