api: torch.Tensor.__getitem__
description:
  zh: '`x[key]`：按下标、切片或掩码取值。'
  en: '`x[key]`: reads by index, slice or mask.'
signature: (key)
paddle:
  api: paddle.Tensor.__getitem__
  signature: (key)
prose:
  zh: Paddle 不检查列表和 Tensor 下标是否越界：PyTorch 抛出 `IndexError` 的地方，它可能读到任意的值。
  en: 'Paddle does not check the bounds of a list or tensor index: where PyTorch raises `IndexError`, it may read arbitrary values.'
params:
  - torch: key
    paddle: key
    note:
      zh: 下标：整数、切片、`None`、`...`、列表、整数 Tensor、布尔掩码，或由它们组成的元组。
      en: 'The index: an integer, a slice, `None`, `...`, a list, an integer tensor, a boolean mask, or a tuple of these.'
examples:
  - title:
      zh: 整数、切片和 `None`
      en: Integers, slices and `None`
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = x[0], x[:, 1:], x[..., ::2], x[:, None, -1]
    paddle: result = x[0], x[:, 1:], x[..., ::2], x[:, None, -1]
  - title:
      zh: 列表和整数 Tensor
      en: Lists and integer tensors
    setup: |-
      x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      rows, columns = torch.tensor([1, 0]), torch.tensor([2, -2])
    torch: result = x[[1, 0]], x[:, [0, 2]], x[rows, columns], x[rows[:, None], columns]
    paddle: result = x[[1, 0]], x[:, [0, 2]], x[rows, columns], x[rows[:, None], columns]
  - title:
      zh: 布尔掩码
      en: Boolean masks
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = x[x > 2], x[x[:, 0] > 2], x[:, x[0] > 1]
    paddle: result = x[x > 2], x[x[:, 0] > 2], x[:, x[0] > 1]
  - title:
      zh: 只有 Paddle 接受负步长
      en: Only Paddle takes a negative step
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: result = x.flip(1)
    paddle: result = x[:, ::-1]
probe:
  calls:
    - sample(2, 3).__getitem__(1)
    - sample(2, 3).__getitem__(slice(1, None))
    - sample(2, 3).__getitem__((slice(None), slice(None, None, 2)))
    - sample(2, 3).__getitem__([1, 0])
    - sample(2, 3).__getitem__((slice(None), [1, 2]))
    - sample(2, 3).__getitem__(torch.tensor([1, 0]))
    - sample(2, 3).__getitem__((slice(None), torch.tensor([2, 0])))
    - sample(2, 3).__getitem__((torch.tensor([1, 0]), torch.tensor([2, 0])))
    - sample(2, 3).__getitem__(torch.tensor([True, False]))
    - sample(2, 3).__getitem__(torch.tensor([[True, False, True], [False, True, False]]))
    - sample(2, 3).__getitem__((Ellipsis, None, -1))
caveats:
  - shared: index_list_as_tuple
    example:
      setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      torch: result = x[[[0, 1], [0, 1]]]
      paddle: result = x[[[0, 1], [0, 1]]]
  - note:
      zh: '`None` 写在列表或 Tensor 下标之前时，Paddle 把下标用到错误的维度上，形状和取值都不对，且不报错；布尔掩码则会报错。先取值，再增加维度。'
      en: Where `None` comes before a list or tensor index, Paddle silently applies that index to the wrong dimension, giving another shape and other values; with a mask it raises. Index first, and add the dimension afterwards.
    if: isinstance(key, tuple) and any(isinstance(key[j], (list, torch.Tensor)) and any(key[i] is None for i in range(j)) for j in range(len(key)))
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: result = x[None, :, [0, 1]]
      paddle: result = x[None, :, [0, 1]]
    remedy: result = x[:, [0, 1]][None]
  - note:
      zh: 第一维之后的列表或整数 Tensor 下标为空时，Paddle 得到的空 Tensor 形状不对，且不报错。改用 `paddle.index_select`。
      en: Where a list or integer tensor past the first dimension is empty, Paddle’s empty result silently has the wrong shape. Use `paddle.index_select`.
    if: isinstance(key, tuple) and any(isinstance(key[j], (list, torch.Tensor)) for j in range(1, len(key)))
    inputs: [empty]
    example:
      setup: |-
        x = torch.arange(24.0).reshape(2, 3, 4)
        keep = torch.zeros(0, dtype=torch.int64)
      torch: result = list(x[:, keep].shape)
      paddle: result = list(x[:, keep].shape)
    remedy: result = list(paddle.index_select(x, keep, axis=1).shape)
  - note:
      zh: '`x` 是元素不相邻的视图（如 `y[:, 1:]` 或 `y.T`）而列表或 Tensor 下标写在 `:` 或 `...` 之后时，Paddle 读到错误的元素，且不报错。'
      en: Where `x` is a view whose elements are not adjacent, such as `y[:, 1:]` or `y.T`, and a list or tensor index comes after `:` or `...`, Paddle silently reads the wrong elements.
    inputs: [view]
    if: isinstance(key, tuple) and any(isinstance(key[j], (list, tuple, range, np.ndarray, torch.Tensor)) and any(not isinstance(key[i], (int, list, torch.Tensor)) for i in range(j)) for j in range(len(key)))
    fix: {arguments: {input: input.clone()}}
    example:
      setup: y = torch.tensor([[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]])
      torch: |-
        x = y.T
        gathered = x[:, [1, 0]]
        x[0] = 0
        result = gathered, y
      paddle: |-
        x = y.T
        gathered = x[:, [1, 0]]
        x[0] = 0
        result = gathered, y
  - shared: index_uint8_mask
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        mask = torch.tensor([1, 0, 1], dtype=torch.uint8)
      torch: result = x[mask]
      paddle: result = x[mask]
