api: torch.var
description:
  zh: 求方差，默认为无偏估计。
  en: The variance, unbiased by default.
signature: (input, dim=None, *, correction=1, keepdim=False, out=None)
paddle:
  api: paddle.var
  signature: (x, axis=None, unbiased=None, keepdim=False, name=None, *, correction=1, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 样本数据。
      en: The sample.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - torch: correction
    paddle: correction
    note:
      zh: 分母取样本数减去该值：1 是无偏估计，0 是总体的统计量。
      en: 'Subtracted from the sample size in the divisor: 1 is the unbiased estimate, 0 the population value.'
  - torch: keepdim
    paddle: keepdim
  - torch: out
    paddle: out
  - paddle: unbiased
    note:
      zh: 为 `True` 时分母是样本数减 1，否则是样本数。
      en: Divides by the sample size less 1 if `True`, else by the sample size.
overloads:
  - signature: (input, dim=None, unbiased=True, keepdim=False, *, out=None)
    paddle:
      api: paddle.var
      signature: (x, axis=None, unbiased=None, keepdim=False, name=None, *, correction=1, out=None)
    params:
      - torch: input
        paddle: x
        keyword_alias: true
        note:
          zh: 样本数据。
          en: The sample.
      - torch: dim
        paddle: axis
        keyword_alias: true
        note:
          zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
          en: The dimension or dimensions to reduce; all of them if left out.
      - torch: unbiased
        paddle: unbiased
        same_default: true
        note:
          zh: 为 `True` 时分母是样本数减 1，否则是样本数。
          en: Divides by the sample size less 1 if `True`, else by the sample size.
      - torch: keepdim
        paddle: keepdim
      - torch: out
        paddle: out
      - paddle: correction
        note:
          zh: 分母取样本数减去该值：1 是无偏估计，0 是总体的统计量。
          en: 'Subtracted from the sample size in the divisor: 1 is the unbiased estimate, 0 the population value.'
caveats:
  - shared: positional_unbiased
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = torch.var(x, False)
      paddle: result = paddle.var(x, False)
  - shared: variance_in_float32
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = torch.var(x)
      paddle: result = paddle.var(x)
  - shared: explicit_correction_none
    example:
      setup: x = torch.tensor([1.0, 5.0])
      torch: result = torch.var(x, correction=None)
      paddle: result = paddle.var(x, correction=None)
