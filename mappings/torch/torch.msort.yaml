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
caveats:
  - note:
      zh: '`paddle.sort` 不能直接代替：它默认沿最后一维排序，而不是第 0 维，且不报错。'
      en: '`paddle.sort` is no substitute as it stands: it sorts along the last dimension, not the first, with no error.'
    namesake: paddle.sort
    if: input.ndim > 1
    example:
      setup: x = torch.tensor([[5.0, 2.0], [1.0, 7.0]])
      torch: result = torch.msort(x)
      paddle: result = paddle.sort(x)
    remedy: result = paddle.sort(x, axis=0)
