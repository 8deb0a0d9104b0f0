api: torch.nn.functional.glu
description:
  zh: 把输入对半分成 `a` 和 `b`，计算 `a * sigmoid(b)`。
  en: Halves the input into `a` and `b` and computes `a * sigmoid(b)`.
signature: (input, dim=-1)
paddle:
  api: paddle.nn.functional.glu
  signature: (x, axis=-1, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 前一半是值、后一半是门的 Tensor。
      en: A tensor whose first half is values and second half gates.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度对半分，其长度须为偶数。
      en: The dimension to halve, whose length must be even.
