api: torch.per_tensor_affine
description:
  zh: 量化方案：整个 Tensor 使用一个缩放系数和零点。
  en: The quantisation scheme with one scale and zero point for the whole tensor.
state: missing
reason:
  zh: Paddle 没有量化 Tensor；把整数值和缩放系数、零点分别存成普通 Tensor。
  en: Paddle has no quantised tensors; keep the integers, the scales and the zero points as ordinary tensors.
