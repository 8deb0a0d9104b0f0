api: torch.index_select
description:
  zh: 沿一个维度按下标取出整行、整列或整个切片。
  en: Takes whole rows, columns or slices by index along one dimension.
signature: (input, dim, index, *, out=None)
paddle:
  api: paddle.index_select
  signature: (x, index, axis=0, name=None, *, out=None)
prose:
  zh: '`dim` 是 Python 整数时，实参不必改动：Paddle 能识别 PyTorch 的 `(dim, index)` 顺序，也接受 `input`、`dim` 作为关键字。`dim` 是 NumPy 整数等其他类型时，`dim`、`index` 的参数位置不同，需按关键字传入。'
  en: 'Where `dim` is a Python integer, the arguments need no change: Paddle recognises PyTorch’s `(dim, index)` order, and takes `input`, `dim` as keywords. With a `dim` of another type, such as a NumPy integer, the positions of `dim` and `index` differ, so pass them by keyword.'
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 从中取切片的 Tensor。
      en: The tensor to take slices from.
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
  - torch: out
    paddle: out
examples:
  - title:
      zh: '`dim` 是 NumPy 整数'
      en: A NumPy integer as `dim`
    setup: x, index = torch.randn(2, 3), torch.tensor([2, 0])
    torch: |-
      import numpy as np
      dim = np.int64(1)
      result = torch.index_select(x, dim, index)
    paddle: |-
      import numpy as np
      dim = np.int64(1)
      result = paddle.index_select(x, dim=dim, index=index)
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
    torch: result = torch.index_select(x, 1, index)
    paddle: result = paddle.index_select(x, 1, index)
probe:
  calls:
    - torch.index_select(sample(2, 3), 1, torch.tensor([2, 0]))
caveats:
  - note:
      zh: '`index` 是零维 Tensor 时，Paddle 会报错。'
      en: With a 0-d `index`, Paddle raises.
    if: index.ndim == 0
    fix: {arguments: {index: 'index.reshape([-1])'}}
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        index = torch.tensor(1)
      torch: result = torch.index_select(x, 0, index)
      paddle: result = paddle.index_select(x, 0, index)
