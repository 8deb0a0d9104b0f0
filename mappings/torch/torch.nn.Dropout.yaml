api: torch.nn.Dropout
description:
  zh: 训练时随机把元素置零，并把其余元素放大 `1 / (1 - p)` 倍。
  en: In training, zeroes elements at random and scales the rest by `1 / (1 - p)`.
signature: (p=0.5, inplace=False)
paddle:
  api: paddle.nn.Dropout
  signature: (p=0.5, inplace=False, axis=None, mode='upscale_in_train', name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The probability that each element is dropped.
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
      api: paddle.nn.Dropout
      signature: (p=0.5, axis=None, mode='upscale_in_train', name=None)
    note:
      zh: 不会改写输入，后续代码必须使用返回值。
      en: It never overwrites its input, so later code must use the return value.
