api: torch.nn.GELU
description:
  zh: 把输入乘以标准正态分布在该处的累积概率。
  en: Multiplies the input by the standard normal distribution function at that point.
signature: (approximate='none')
paddle:
  api: paddle.nn.GELU
  signature: (approximate=False, name=None)
params:
  - torch: approximate
    paddle: approximate
    same_default: true
    note:
      zh: "`'none'` 精确计算，`'tanh'` 用双曲正切近似；Paddle 还接受布尔值。"
      en: "`'none'` is exact and `'tanh'` approximates; Paddle also takes a boolean."
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.GELU(approximate='tanh')(x)
    paddle: result = paddle.nn.GELU(approximate='tanh')(x)
older:
  - params:
      - torch: approximate
        paddle: approximate
        convert: approximate == 'tanh'
