api: torch.q_per_channel_scales
description:
  zh: 返回量化 Tensor 中各通道的缩放系数。
  en: The scale of each channel of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。量化时把各通道的缩放系数存入自己的变量，之后读取它。
  en: Paddle has no quantised dtypes. Store the scale of each channel in a variable of your own when you quantise, and read that.
