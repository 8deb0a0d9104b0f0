api: torch.Tensor.select
description:
  zh: 取出某个维度上的一个切片，并去掉该维度；结果是视图。
  en: Takes one slice along a dimension and removes that dimension; the result is a view.
signature: (dim, index)
recipe: self.moveaxis(dim, 0)[index]
prose:
  zh: 改用下标：在第 `dim` 个位置写上 `index`，前面各维写 `:`。`dim` 是变量时写成 `x.moveaxis(dim, 0)[index]`。
  en: 'Use an index: `index` in place `dim`, and `:` before it. Where `dim` is a variable, write `x.moveaxis(dim, 0)[index]`.'
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.select(1, 2)
    paddle: result = x[:, 2]
  - title:
      zh: 维度是变量时
      en: When the dimension is a variable
    setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: |-
      dim, index = -1, 2
      result = x.select(dim, index)
    paddle: |-
      dim, index = -1, 2
      result = x[(slice(None),) * (dim % x.ndim) + (index,)]
probe:
  calls: ['sample(2, 3).select(1, 2)', 'sample(2, 3).select(0, -1)']
