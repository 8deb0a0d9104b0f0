api: torch.Tensor.index_select
description:
  zh: 沿一个维度按下标取出整行、整列或整个切片。
  en: Takes whole rows, columns or slices by index along one dimension.
signature: (dim, index)
paddle:
  api: paddle.Tensor.index_select
  signature: (index, axis=0, name=None, *, out=None)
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
  - paddle: out
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([2, 0])
    torch: result = x.index_select(1, index)
    paddle: result = x.index_select(1, index)
probe:
  calls:
    - sample(2, 3).index_select(1, torch.tensor([2, 0]))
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
      torch: result = x.index_select(0, index)
      paddle: result = x.index_select(0, index)
