api: torch.q_per_channel_zero_points
description:
  zh: 返回量化 Tensor 中各通道的零点。
  en: The zero point of each channel of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。量化时把各通道的零点存入自己的变量，之后读取它。
  en: Paddle has no quantised dtypes. Store the zero point of each channel in a variable of your own when you quantise, and read that.
