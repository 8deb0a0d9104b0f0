api: torch.Tensor.__setitem__
description:
  zh: '`x[key] = value`：按下标、切片或掩码赋值。'
  en: '`x[key] = value`: writes by index, slice or mask.'
signature: (key, value)
paddle:
  api: paddle.Tensor.__setitem__
  signature: (key, value)
params:
  - torch: key
    paddle: key
    note:
      zh: 下标：整数、切片、`None`、`...`、列表、整数 Tensor、布尔掩码，或由它们组成的元组。
      en: 'The index: an integer, a slice, `None`, `...`, a list, an integer tensor, a boolean mask, or a tuple of these.'
  - torch: value
    paddle: value
    note:
      zh: 要写入的数值或 Tensor，会广播到选中部分的形状。
      en: The number or tensor to write, broadcast to the shape of the selected part.
examples:
  - title:
      zh: 整数和切片
      en: Integers and slices
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      x[0] = 0
      x[:, 1:] = torch.tensor([7.0, 8.0])
      result = x
    paddle: |-
      x[0] = 0
      x[:, 1:] = paddle.tensor([7.0, 8.0])
      result = x
  - title:
      zh: 掩码和列表
      en: Masks and lists
    setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    torch: |-
      x[x > 4] = float('-inf')
      x[[0, 1], [2, 0]] = torch.tensor([7.0, 8.0])
      result = x
    paddle: |-
      x[x > 4] = float('-inf')
      x[[0, 1], [2, 0]] = paddle.tensor([7.0, 8.0])
      result = x
  - title:
      zh: 梯度会传给写入的值
      en: The gradient reaches what was written
    setup: x = torch.tensor([1.5, -2.0, 3.0], requires_grad=True)
    torch: |-
      y = torch.zeros(4)
      y[1:] = x * 2
      y.sum().backward()
      result = x.grad
    paddle: |-
      y = paddle.zeros(4)
      y[1:] = x * 2
      y.sum().backward()
      result = x.grad
probe:
  calls:
    - sample(2, 3).__setitem__(1, sample(3))
    - sample(2, 3).__setitem__(slice(1, None), 1.5)
    - sample(2, 3).__setitem__((slice(None), slice(None, None, 2)), 1.5)
    - sample(2, 3).__setitem__([1, 0], 1.5)
    - sample(2, 3).__setitem__((slice(None), [1, 2]), 1.5)
    - sample(2, 3).__setitem__(torch.tensor([1, 0]), 1.5)
    - sample(2, 3).__setitem__((slice(None), torch.tensor([2, 0])), 1.5)
    - sample(2, 3).__setitem__((torch.tensor([1, 0]), torch.tensor([2, 0])), 1.5)
    - sample(2, 3).__setitem__(torch.tensor([True, False]), 1.5)
    - sample(2, 3).__setitem__(torch.tensor([[True, False, True], [False, True, False]]), 1.5)
    - sample(2, 3).__setitem__((slice(None), [1, 2]), sample(2, 2))
    - sample(2, 3).__setitem__(torch.tensor([1, 0]), sample(3))
    - sample(2, 3).__setitem__(torch.tensor([True, False]), sample(3))
    - sample(2, 3).__setitem__(torch.tensor([[True, False, True], [False, True, False]]), sample(3))
caveats:
  - shared: index_list_as_tuple
    example:
      setup: x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      torch: |-
        x[[[0, 1], [0, 1]]] = 0
        result = x
      paddle: |-
        x[[[0, 1], [0, 1]]] = 0
        result = x
  - note:
      zh: 通过视图赋值（如 `y[0][1:] = v`）时，Paddle 写入了数值，却不把这一步记入原 Tensor 的计算图，梯度因此出错且不报错：`v` 得不到梯度，被覆盖的元素仍有梯度。把下标合成一个：`y[0, 1:] = v`。
      en: 'When assigning through a view, as in `y[0][1:] = v`, Paddle writes the values but leaves the step out of the original’s graph, so gradients are silently wrong. `v` gets none, and what it overwrote keeps its own. Use one index: `y[0, 1:] = v`.'
    if: input.requires_grad or torch.is_tensor(value) and value.requires_grad
    inputs: [view]
    example:
      setup: x = torch.tensor([1.5, -2.0, 3.0], requires_grad=True)
      torch: |-
        y = torch.zeros(2, 4)
        y[0][1:] = x * 2
        (y.sum() + x.sum()).backward()
        result = x.grad
      paddle: |-
        y = paddle.zeros(2, 4)
        y[0][1:] = x * 2
        (y.sum() + x.sum()).backward()
        result = x.grad
    remedy: |-
      y = paddle.zeros(2, 4)
      y[0, 1:] = x * 2
      (y.sum() + x.sum()).backward()
      result = x.grad
  - note:
      zh: 整数下标为空而写入的是单个数值时（如图片中没有目标），Paddle 会报错；PyTorch 什么也不做。先判断下标是否为空。
      en: Where an integer index is empty and one number is written, as for an image with no targets, Paddle raises, while PyTorch does nothing. Test for an empty index first.
    if: not isinstance(key, (int, slice)) and (not isinstance(key, tuple) or any(isinstance(item, (list, torch.Tensor)) for item in key))
    inputs: [empty]
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
        rows = torch.zeros(0, dtype=torch.int64)
      torch: |-
        x[rows] = 1
        result = x
      paddle: |-
        x[rows] = 1
        result = x
    remedy: |-
      if len(rows):
          x[rows] = 1
      result = x
  - note:
      zh: '`None` 写在列表或 Tensor 下标之前时，Paddle 把下标用到错误的维度上。去掉 `None`。'
      en: Where `None` comes before a list or tensor index, Paddle applies that index to the wrong dimension. Leave the `None` out.
    if: isinstance(key, tuple) and any(isinstance(key[j], (list, torch.Tensor)) and any(key[i] is None for i in range(j)) for j in range(len(key)))
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: |-
        x[None, :, [0, 1]] = 0
        result = x
      paddle: |-
        x[None, :, [0, 1]] = 0
        result = x
    remedy: |-
      x[:, [0, 1]] = 0
      result = x
  - shared: index_uint8_mask
    note:
      zh: 掩码的类型是 `uint8` 时，Paddle 会报错；PyTorch 把它当作布尔掩码，只在写入单个数值时才报错。
      en: With a `uint8` mask Paddle raises. PyTorch reads it as a boolean one, and raises only when one number is written.
    example:
      setup: |-
        x = torch.tensor([1.5, -2.0, 3.0])
        mask = torch.tensor([1, 0, 1], dtype=torch.uint8)
      torch: |-
        x[mask] = torch.tensor([7.0, 8.0])
        result = x
      paddle: |-
        x[mask] = paddle.tensor([7.0, 8.0])
        result = x
  - note:
      zh: '`x` 是元素不相邻的视图（如 `y[:, -1]`）而下标含列表或 Tensor（按一个布尔掩码写入单个数值除外）时，Paddle 会写错位置，不报错，还可能破坏内存。'
      en: Where `x` is a view whose elements are not adjacent, such as `y[:, -1]`, and the index holds a list or a tensor, Paddle silently writes to the wrong places, and may corrupt memory. One number written under a mask is safe.
    inputs: [view]
    if: any(isinstance(item, (list, tuple, range, np.ndarray, torch.Tensor)) for item in (key if isinstance(key, tuple) else [key])) and not (torch.is_tensor(key) and key.dtype == torch.bool and not (torch.is_tensor(value) and value.ndim > 0))
    unsteady:
      zh: 写入越过了视图的范围，可能得到错误的值，也可能崩溃。
      en: The write goes outside the view, which may give wrong values or a crash.
    fix: {call: set_items_in_view}
    example:
      setup: y = torch.zeros(2, 3, 4)
      torch: |-
        x = y[:, -1]
        x[:, [1, 2]] = 1.0
        result = y
      paddle: |-
        x = y[:, -1]
        x[:, [1, 2]] = 1.0
        result = y
    remedy: |-
      x = y[:, -1]
      copy = x.clone()
      copy[:, [1, 2]] = 1.0
      x[...] = copy
      result = y
