api: torch.Tensor.unflatten
description:
  zh: 把一个维度拆成多个维度。
  en: Splits one dimension into several.
signature: (dim, sizes)
paddle:
  api: paddle.Tensor.unflatten
  signature: (axis, shape, name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 要拆分的维度。
      en: The dimension to split.
  - torch: sizes
    paddle: shape
    keyword_alias: true
    note:
      zh: 拆出的各维长度，乘积等于原长度；其中一个可以写 `-1`。
      en: The new lengths, whose product is the old one; one may be `-1`.
probe:
  calls:
    - sample(2, 4).unflatten(1, [2, 2])
