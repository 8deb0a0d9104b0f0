api: torch.Tensor.var
description:
  zh: 求方差，默认为无偏估计。
  en: The variance, unbiased by default.
signature: (dim=None, *, correction=1, keepdim=False)
paddle:
  api: paddle.Tensor.var
  signature: (axis=None, unbiased=None, keepdim=False, name=None, *, correction=1, out=None)
params:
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
  - paddle: unbiased
    note:
      zh: 为 `True` 时分母是样本数减 1，否则是样本数。
      en: Divides by the sample size less 1 if `True`, else by the sample size.
  - paddle: out
older:
  - paddle:
      api: paddle.Tensor.var
      signature: (axis=None, unbiased=True, keepdim=False, name=None)
    params:
      - torch: correction
        paddle: unbiased
        convert: correction == 1 if correction in (0, 1) else ...
overloads:
  - signature: (dim=None, unbiased=True, keepdim=False)
    paddle:
      api: paddle.Tensor.var
      signature: (axis=None, unbiased=None, keepdim=False, name=None, *, correction=1, out=None)
    params:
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
      - paddle: correction
        note:
          zh: 分母取样本数减去该值：1 是无偏估计，0 是总体的统计量。
          en: 'Subtracted from the sample size in the divisor: 1 is the unbiased estimate, 0 the population value.'
      - paddle: out
caveats:
  - shared: positional_unbiased
    example:
      setup: x = torch.tensor([[1.0, 5.0, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.var(False)
      paddle: result = x.var(False)
  - shared: variance_in_float32
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = x.var()
      paddle: result = x.var()
  - shared: explicit_correction_none
    example:
      setup: x = torch.tensor([1.0, 5.0])
      torch: result = x.var(correction=None)
      paddle: result = x.var(correction=None)
