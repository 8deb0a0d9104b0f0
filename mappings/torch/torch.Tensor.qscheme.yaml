api: torch.Tensor.qscheme
description:
  zh: 返回量化 Tensor 的量化方案。
  en: The quantisation scheme of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。自行记录是按整个 Tensor 还是按通道量化；量化整个模型可用 `paddle.quantization`。
  en: Paddle has no quantised dtypes. Keep track yourself of whether you quantise by tensor or by channel. For whole models there is `paddle.quantization`.
