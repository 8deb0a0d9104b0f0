api: torch.Tensor.index_add_
description:
  zh: 沿一个维度，把 `source` 的各切片累加到下标指定的切片上，直接修改原 Tensor。
  en: Adds the slices of `source` to the slices that the index names along one dimension, in place.
signature: (dim, index, source, *, alpha=1)
paddle:
  api: paddle.Tensor.index_add_
  signature: (index, axis, value, alpha=1, name=None)
prose:
  zh: '`dim` 是 Python 整数时，实参不必改动：Paddle 能识别 PyTorch 的 `(dim, index)` 顺序，也接受 `dim`、`source` 作为关键字。`dim` 是 NumPy 整数等其他类型时，`dim`、`index` 的参数位置不同，需按关键字传入。'
  en: 'Where `dim` is a Python integer, the arguments need no change: Paddle recognises PyTorch’s `(dim, index)` order, and takes `dim`, `source` as keywords. With a `dim` of another type, such as a NumPy integer, the positions of `dim` and `index` differ, so pass them by keyword.'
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
examples:
  - title:
      zh: '`dim` 是 NumPy 整数'
      en: A NumPy integer as `dim`
    setup: x, index, source = torch.randn(2, 3), torch.tensor([2, 0]), torch.ones(2, 2)
    torch: |-
      import numpy as np
      dim = np.int64(1)
      result = x.index_add_(dim, index, source)
    paddle: |-
      import numpy as np
      dim = np.int64(1)
      result = x.index_add_(dim=dim, index=index, source=source)
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
      source = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    torch: result = x.index_add_(1, index, source)
    paddle: result = x.index_add_(1, index, source)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad or (torch.is_tensor(source) and source.requires_grad)
    example:
      setup: |-
        w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
        ids = torch.tensor([1, 0])
      torch: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].index_add_(0, ids, k)
        (x.sum() + k.sum()).backward()
        result = w.grad
      paddle: |-
        k = w[2:] * 2
        x = w * 1
        x[1:3].index_add_(axis=0, index=ids, value=k)
        (x.sum() + k.sum()).backward()
        result = w.grad
