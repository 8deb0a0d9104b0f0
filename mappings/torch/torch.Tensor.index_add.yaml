api: torch.Tensor.index_add
description:
  zh: 沿一个维度，把 `source` 的各切片累加到下标指定的切片上。
  en: Adds the slices of `source` to the slices that the index names along one dimension.
signature: (dim, index, source, *, alpha=1)
paddle:
  api: paddle.Tensor.index_add
  signature: (index, axis, value, alpha=1, name=None, *, out=None)
prose:
  zh: '两者的参数顺序不同，但 `dim` 是 Python 整数时，Paddle 能识别 PyTorch 的 `(dim, index)` 顺序，原有调用不必改动；否则请按关键字传入。'
  en: 'The order of the parameters differs, but where `dim` is a Python integer, Paddle recognises PyTorch’s `(dim, index)`, and the call needs no change. Otherwise pass them by keyword.'
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: index
    note:
      zh: 一维下标，每个下标选中该维上的一整个切片。
      en: A 1-D index; each entry chooses a whole slice along that dimension.
  - torch: source
    paddle: value
    keyword_alias: true
    note:
      zh: 要加上的切片，在该维上与 `index` 等长。
      en: The slices to add, as many along that dimension as `index` has entries.
  - torch: alpha
    paddle: alpha
    note:
      zh: 相加之前乘在 `source` 上的系数。
      en: The factor applied to `source` before adding.
  - paddle: out
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
      source = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    torch: result = x.index_add(1, index, source, alpha=2)
    paddle: result = x.index_add(1, index, source, alpha=2)
