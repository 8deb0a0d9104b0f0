api: torch.gather
description:
  zh: 沿一个维度按下标逐元素取值，结果与 `index` 形状相同。
  en: Picks one element for each index along a dimension; the result has the shape of `index`.
signature: (input, dim, index, *, sparse_grad=False, out=None)
paddle:
  api: paddle.gather
  signature: (input, dim, index, out=None)
prose:
  zh: 请保持 PyTorch 的参数顺序，也不要把 `dim` 改成 `axis`。写成 `(index, axis)` 时，Paddle 的 `gather` 是另一种运算：按一维下标取整行或整列，相当于 `torch.index_select`。
  en: "Keep PyTorch's order of arguments, and do not rename `dim` to `axis`. With `(index, axis)`, Paddle's `gather` is another operation: it takes whole rows or columns by a 1-D index, like `torch.index_select`."
params:
  - torch: input
    paddle: input
    note:
      zh: 从中取值的 Tensor。
      en: The tensor to pick from.
  - torch: dim
    paddle: dim
    note:
      zh: 下标作用于哪个维度。
      en: The dimension that the indices refer to.
  - torch: index
    paddle: index
    note:
      zh: 各位置要取的下标，维数与输入相同，不做广播。
      en: The index to pick at each position; it has as many dimensions as the input and is not broadcast.
  - torch: sparse_grad
    action: drop
    note:
      zh: 输入的梯度是否以稀疏格式存放，不影响梯度的数值。
      en: Whether the input's gradient is stored sparsely; its values are the same.
  - torch: out
    paddle: out
examples:
  - title:
      zh: 取出每个样本的标签所对应的得分
      en: Picking each sample's score for its label
    setup: |-
      scores = torch.tensor([[0.1, 0.7, 0.2], [0.5, 0.3, 0.2]])
      labels = torch.tensor([1, 0])
    torch: result = torch.gather(scores, 1, labels.unsqueeze(1))
    paddle: result = paddle.gather(scores, 1, labels.unsqueeze(1))
  - title:
      zh: 改用 `take_along_axis`
      en: With `take_along_axis`
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([[3, 0], [1, 1], [2, 0]])
    torch: result = torch.gather(x, 1, index[:2])
    paddle: result = paddle.take_along_axis(x, index[:2], 1, broadcast=False)
older:
  - paddle:
      api: paddle.take_along_axis
      signature: (arr, indices, axis, broadcast=True)
    params:
      - torch: input
        paddle: arr
      - torch: dim
        paddle: axis
      - torch: index
        paddle: indices
      - paddle: broadcast
        set: False
caveats:
  - note:
      zh: 按位置传入的 `dim` 是 NumPy 整数时，Paddle 把它当作 `index` 而报错。
      en: Given a NumPy integer for `dim` by position, Paddle takes it for `index` and raises.
    if: isinstance(dim, np.integer)
    fix: {arguments: {dim: int(dim)}}
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        index = torch.tensor([[3, 0], [1, 1], [2, 0]])
      torch: result = torch.gather(x, np.int64(1), index)
      paddle: result = paddle.gather(x, np.int64(1), index)
  - shared: no_bool_or_half_kernel
    when:
      device: cpu
    example:
      setup: |-
        mask = torch.eye(3, 4).bool()
        index = torch.tensor([[3, 0], [1, 1], [2, 0]])
      torch: result = torch.gather(mask, 1, index)
      paddle: result = paddle.gather(mask, 1, index)
alternatives:
  - api: paddle.take_along_axis
    note:
      zh: 参数顺序是 `(arr, indices, axis)`。须传入 `broadcast=False`，否则较小的下标会被广播，结果的形状随之变大。
      en: Its order is `(arr, indices, axis)`. Pass `broadcast=False`, or a smaller index is broadcast and the result grows with it.
