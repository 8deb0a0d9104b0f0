api: torch.nn.Dropout1d
description:
  zh: 训练时随机把一维特征图的整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels of 1-D feature maps at random and scales the rest by `1 / (1 - p)`.
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.Dropout
  signature: (p=0.5, inplace=False, axis=None, mode='upscale_in_train', name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 每个通道被整体丢弃的概率。
      en: The probability that each channel is dropped whole.
  - torch: inplace
    paddle: inplace
    note:
      zh: 是否把结果写回输入。Paddle 中 `True` 与 `axis` 同用会报错，请删去这个参数并使用返回值。
      en: Whether to write the result into the input. In Paddle `True` raises together with `axis`, so leave it out and use the returned value.
  - paddle: axis
    note:
      zh: 独立抽样的维度，即批量维和通道维；没有批量维时只有通道维。
      en: 'The dimensions with independent draws: batch and channel, or the channel alone for unbatched input.'
    set: '[0, 1]'
  - paddle: mode
    note:
      zh: 何时缩放；默认在训练时放大，与 PyTorch 相同。
      en: When to rescale; the default scales up in training, as PyTorch does.
prose:
  zh: Paddle 没有 `Dropout1d`，需写成 `paddle.nn.Dropout(p, axis=[0, 1])`；漏掉 `axis` 就成了逐元素丢弃。
  en: Paddle has no `Dropout1d`. Write `paddle.nn.Dropout(p, axis=[0, 1])`; without `axis` it drops single elements.
examples:
  - setup: x = torch.ones(2, 3, 2)
    torch: result = torch.nn.Dropout1d(0.5)(x)
    paddle: result = paddle.nn.Dropout(0.5, axis=[0, 1])(x)
  - title:
      zh: 没有批量维的输入
      en: Input without a batch dimension
    setup: x = torch.ones(3, 2)
    torch: result = torch.nn.Dropout1d(0.5)(x)
    paddle: result = paddle.nn.Dropout(0.5, axis=0)(x)
caveats:
  - note:
      zh: 传入 `inplace=True` 时 Paddle 会报错，因为它不能与 `axis` 同用。
      en: With `inplace=True` Paddle raises, as that cannot be combined with `axis`.
    if: inplace
    markdown: false
    example:
      setup: x = torch.ones(2, 3, 2)
      torch: result = torch.nn.Dropout1d(0.5, inplace=True)(x.clone())
      paddle: result = paddle.nn.Dropout(0.5, inplace=True, axis=[0, 1])(x.clone())
    fix: {arguments: {inplace: 'False'}}
  - shared: inplace_dropped
    if: inplace and p > 0
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.Dropout1d(1.0, inplace=True)(x) + x
      paddle: result = paddle.nn.Dropout(1.0, axis=[0, 1])(x) + x
    fix: {result: InPlace(result)}
