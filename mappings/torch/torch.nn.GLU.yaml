api: torch.nn.GLU
description:
  zh: 把输入对半分成 `a` 和 `b`，计算 `a * sigmoid(b)`。
  en: Halves the input into `a` and `b` and computes `a * sigmoid(b)`.
signature: (dim=-1)
paddle:
  api: paddle.nn.GLU
  signature: (axis=-1, name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度对半分，其长度须为偶数。
      en: The dimension to halve, whose length must be even.
