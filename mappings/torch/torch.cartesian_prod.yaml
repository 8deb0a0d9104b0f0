api: torch.cartesian_prod
description:
  zh: 求若干向量的笛卡儿积，每行是一种组合。
  en: Returns the Cartesian product of vectors, one combination a row.
signature: (*tensors)
paddle:
  api: paddle.cartesian_prod
  signature: (x, name=None)
params:
  - torch: tensors
    paddle: x
    differs: usage
    note:
      zh: 若干一维 Tensor，每个提供组合中的一个位置。
      en: 1-D tensors, each supplying one place in a combination.
    convert: list(tensors)
examples:
  - for: [tensors]
    setup: a, b = torch.tensor([0, 2]), torch.tensor([1, 0, 2])
    torch: result = torch.cartesian_prod(a, b)
    paddle: result = paddle.cartesian_prod([a, b])
