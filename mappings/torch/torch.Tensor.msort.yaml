api: torch.Tensor.msort
description:
  zh: 沿第 0 维从小到大排序，只返回值。
  en: Sorts along dimension 0 in ascending order, and returns only the values.
signature: ()
paddle:
  api: paddle.Tensor.msort
  signature: (*, out=None)
params:
  - paddle: out
