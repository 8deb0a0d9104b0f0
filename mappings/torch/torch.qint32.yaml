api: torch.qint32
description:
  zh: 量化 Tensor 的一种类型，带有缩放系数和零点。
  en: A dtype of quantised tensors, which carry a scale and a zero point.
state: missing
reason:
  zh: Paddle 没有量化 Tensor；把整数值和缩放系数、零点分别存成普通 Tensor。
  en: Paddle has no quantised tensors; keep the integers, the scales and the zero points as ordinary tensors.
