api: torch.select_scatter
description:
  zh: 把某个维度上的一个切片换成 `src`，返回新的 Tensor。
  en: Returns a copy with one slice along a dimension replaced by `src`.
signature: (input, src, dim, index)
paddle:
  api: paddle.select_scatter
  signature: (x, values, axis, index, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 被写入的 Tensor，结果是它的副本。
      en: The tensor written to; the result is a copy of it.
  - torch: src
    paddle: values
    note:
      zh: 要写入的值，形状与被替换的部分相同。
      en: The values to write, shaped like the part they replace.
  - torch: dim
    paddle: axis
    note:
      zh: 切片所在的维度。
      en: The dimension that the slice is taken from.
  - torch: index
    paddle: index
    note:
      zh: 切片在该维上的下标。
      en: The slice's index along that dimension.
probe:
  calls:
    - torch.select_scatter(sample(2, 3), sample(2), 1, 2)
