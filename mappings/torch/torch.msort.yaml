api: torch.msort
description:
  zh: 沿第 0 维从小到大排序，只返回值。
  en: Sorts along dimension 0 in ascending order, and returns only the values.
signature: (input, *, out=None)
paddle:
  api: paddle.msort
  signature: (input, *, out=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 要排序的 Tensor。
      en: The tensor to sort.
  - torch: out
    paddle: out
