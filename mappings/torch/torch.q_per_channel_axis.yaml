api: torch.q_per_channel_axis
description:
  zh: 返回量化 Tensor 中通道所在的维度。
  en: The dimension of the channels of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。量化时把通道所在的维度存入自己的变量，之后读取它。
  en: Paddle has no quantised dtypes. Store the dimension of the channels in a variable of your own when you quantise, and read that.
