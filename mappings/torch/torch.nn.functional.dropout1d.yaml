api: torch.nn.functional.dropout1d
description:
  zh: 训练时随机把一维特征图的整个通道置零，并把其余通道放大 `1 / (1 - p)` 倍。
  en: In training, zeroes whole channels of 1-D feature maps at random and scales the rest by `1 / (1 - p)`.
signature: (input, p=0.5, training=True, inplace=False)
paddle:
  api: paddle.nn.functional.dropout
  signature: (x, p=0.5, axis=None, training=True, inplace=False, mode='upscale_in_train', name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    keyword_alias: true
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
    paddle: inplace
    note:
      zh: 是否把结果写回输入。Paddle 中 `True` 与 `axis` 同用会报错，请删去这个参数并使用返回值。
      en: Whether to write the result into the input. In Paddle `True` raises together with `axis`, so leave it out and use the returned value.
  - paddle: axis
    note:
      zh: 独立抽样的维度，即批量维和通道维；没有批量维时只有通道维。
      en: 'The dimensions with independent draws: batch and channel, or the channel alone for unbatched input.'
    set: list(range(input.ndim - 1))
  - paddle: mode
    note:
      zh: 何时缩放；默认在训练时放大，与 PyTorch 相同。
      en: When to rescale; the default scales up in training, as PyTorch does.
prose:
  zh: 对 `(N, C, L)` 的输入，需改写为 `paddle.nn.functional.dropout(x, p, axis=[0, 1], training=training)`，而不是 Paddle 的同名函数。
  en: For an `(N, C, L)` input, write `paddle.nn.functional.dropout(x, p, axis=[0, 1], training=training)`, not Paddle's function of the same name.
examples:
  - setup: x = torch.ones(2, 3, 2)
    torch: result = torch.nn.functional.dropout1d(x, 0.5)
    paddle: result = paddle.nn.functional.dropout(x, 0.5, axis=[0, 1])
caveats:
  - note:
      zh: 传入 `inplace=True` 时 Paddle 会报错，因为它不能与 `axis` 同用。
      en: With `inplace=True` Paddle raises, as that cannot be combined with `axis`.
    if: inplace
    markdown: false
    example:
      setup: x = torch.ones(2, 3, 2)
      torch: result = torch.nn.functional.dropout1d(x.clone(), 0.5, inplace=True)
      paddle: result = paddle.nn.functional.dropout(x.clone(), 0.5, axis=[0, 1], inplace=True)
    fix: {arguments: {inplace: 'False'}}
  - note:
      zh: 误用 `paddle.nn.functional.dropout1d` 时不会报错，但一个批次的所有样本会丢弃相同的通道；要像 PyTorch 那样对每个样本独立抽样，`axis` 须包含批量维。
      en: '`paddle.nn.functional.dropout1d` raises nothing, but drops the same channels from every sample of a batch. To draw for each sample, as PyTorch does, `axis` must include the batch dimension.'
    namesake: paddle.nn.functional.dropout1d
    example:
      setup: x = torch.ones(16, 16, 2)
      torch: |-
        y = torch.nn.functional.dropout1d(x, 0.5)
        result = bool((y == y[:1]).all())
      paddle: |-
        y = paddle.nn.functional.dropout1d(x, 0.5)
        result = bool((y == y[:1]).all())
    remedy: |-
      y = paddle.nn.functional.dropout(x, 0.5, axis=[0, 1])
      result = bool((y == y[:1]).all())
  - shared: inplace_dropped
    if: inplace and p > 0 and training
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.functional.dropout1d(x, 1.0, inplace=True) + x
      paddle: result = paddle.nn.functional.dropout(x, 1.0, axis=[0, 1]) + x
    fix: {call: written_back(callee)}
