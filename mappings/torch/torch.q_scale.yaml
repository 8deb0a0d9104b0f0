api: torch.q_scale
description:
  zh: 返回量化 Tensor 的缩放系数。
  en: The scale of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。量化时把缩放系数存入自己的变量，之后读取它。
  en: Paddle has no quantised dtypes. Store the scale in a variable of your own when you quantise, and read that.
