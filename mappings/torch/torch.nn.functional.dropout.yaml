api: torch.nn.functional.dropout
description:
  zh: 训练时随机把元素置零，并把其余元素放大 `1 / (1 - p)` 倍。
  en: In training, zeroes elements at random and scales the rest by `1 / (1 - p)`.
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
      zh: 要随机丢弃其中元素的 Tensor。
      en: The tensor whose elements are dropped at random.
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The probability that each element is dropped.
  - torch: training
    paddle: training
  - torch: inplace
    paddle: inplace
    note:
      zh: 是否把结果写回输入。
      en: Whether the result overwrites the input.
  - paddle: axis
    note:
      zh: 只沿这些维度独立抽样，其余维度共用结果；不指定时逐元素抽样。
      en: The dimensions along which draws are independent, the rest sharing them; by default every element has its own.
  - paddle: mode
    note:
      zh: 何时缩放；默认在训练时放大，与 PyTorch 相同。
      en: When to rescale; the default scales up in training, as PyTorch does.
older:
  - paddle:
      api: paddle.nn.functional.dropout
      signature: (x, p=0.5, axis=None, training=True, mode='upscale_in_train', name=None)
    note:
      zh: 不会改写输入，后续代码必须使用返回值。
      en: It never overwrites its input, so later code must use the return value.
caveats:
  - note:
      zh: 按位置传入 `training` 时，Paddle 把它当作 `axis`。照抄 `dropout(x, p, self.training)` 不会报错：训练时整列被丢弃，推理时仍在丢弃。务必写成 `training=`。
      en: 'A `training` passed by position is taken for `axis` in Paddle. Copying `dropout(x, p, self.training)` raises no error: whole columns are dropped in training, and dropping goes on at inference. Always write `training=`.'
    if: "'training' in passed and 'training=' not in passed"
    example:
      setup: x = torch.ones(4, 3)
      torch: result = torch.nn.functional.dropout(x, 0.5, False)
      paddle: result = paddle.nn.functional.dropout(x, 0.5, False)
    avoided: true
  - note:
      zh: '`inplace=True` 且不丢弃任何元素时，PyTorch 原样返回输入；输入是需要梯度的叶子时，Paddle 却会报错。'
      en: With `inplace=True` and nothing to drop, PyTorch returns the input as it is, while Paddle raises on a leaf that needs a gradient.
    if: inplace and (not training or p == 0) and input.requires_grad and input.is_leaf
    markdown: false
    example:
      setup: x = torch.ones(2, requires_grad=True)
      torch: result = torch.nn.functional.dropout(x, training=False, inplace=True)
      paddle: result = paddle.nn.functional.dropout(x, training=False, inplace=True)
    fix: {arguments: {inplace: 'False'}}
