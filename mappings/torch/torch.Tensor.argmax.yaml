api: torch.Tensor.argmax
description:
  zh: 给出最大值的下标，并列时取第一个。
  en: The index of the largest value, the first one in a tie.
signature: (dim=None, keepdim=False)
paddle:
  api: paddle.Tensor.argmax
  signature: (axis=None, keepdim=False, dtype='int64', name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度查找；不指定时在展平后的 Tensor 中查找。
      en: The dimension to search; the flattened tensor if left out.
  - torch: keepdim
    paddle: keepdim
  - paddle: dtype
    note:
      zh: 返回的下标采用的整数类型。
      en: The integer type of the returned indices.
examples:
  - title:
      zh: 让 NaN 优先，与 PyTorch 一致
      en: Letting NaN win, as PyTorch does
    setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
    torch: result = x.argmax(dim=1)
    paddle: |-
      nan = x.isnan()
      result = paddle.where(nan.any(1), nan.astype('int32').argmax(1), x.argmax(1))
caveats:
  - shared: arg_extreme_skips_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0, math.nan, 3.0, 2.0], [4.0, 0.0, 6.0, 7.0]])
      torch: result = x.argmax(1)
      paddle: result = x.argmax(1)
  - shared: arg_extreme_of_scalar
    example:
      setup: x = torch.tensor(1.5)
      torch: result = x.argmax(0, keepdim=True)
      paddle: result = x.argmax(0, keepdim=True)
