api: torch.nn.LinearCrossEntropyOptions
description:
  zh: '`linear_cross_entropy` 分块计算的选项，用来节省内存。'
  en: Options for computing `linear_cross_entropy` in chunks, to save memory.
state: missing
reason:
  zh: Paddle 没有分块的实现。去掉这些选项，先算 logits 再求交叉熵；内存不够时，自行把一批数据分成几块。
  en: Paddle has no chunked form. Drop the options, and compute the logits and then the cross entropy. If memory runs short, split the batch yourself.
