api: torch.q_zero_point
description:
  zh: 返回量化 Tensor 的零点。
  en: The zero point of a quantised tensor.
state: missing
reason:
  zh: Paddle 没有量化类型。量化时把零点存入自己的变量，之后读取它。
  en: Paddle has no quantised dtypes. Store the zero point in a variable of your own when you quantise, and read that.
