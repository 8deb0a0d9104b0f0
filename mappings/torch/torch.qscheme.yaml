api: torch.qscheme
description:
  zh: '`torch.per_tensor_affine` 等量化方案的类型。'
  en: The type of quantisation schemes such as `torch.per_tensor_affine`.
state: missing
reason:
  zh: Paddle 没有量化类型。自行记录是按整个 Tensor 还是按通道量化；量化整个模型可用 `paddle.quantization`。
  en: Paddle has no quantised dtypes. Keep track yourself of whether you quantise by tensor or by channel. For whole models there is `paddle.quantization`.
