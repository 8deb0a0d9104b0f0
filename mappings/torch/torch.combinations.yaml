api: torch.combinations
description:
  zh: 列出从向量中取 `r` 个元素的所有组合。
  en: Lists every combination of `r` elements of a vector.
signature: (input, r=2, with_replacement=False)
paddle:
  api: paddle.combinations
  signature: (x, r=2, with_replacement=False, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 提供元素的一维 Tensor。
      en: The 1-D tensor to draw from.
  - torch: r
    paddle: r
    note:
      zh: 每个组合有几个元素。
      en: How many elements each combination has.
  - torch: with_replacement
    paddle: with_replacement
    note:
      zh: 同一个元素能否在一个组合中重复出现。
      en: Whether an element may appear more than once in a combination.
