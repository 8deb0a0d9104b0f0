api: torch.Tensor.take_along_dim
description:
  zh: 沿一个维度按下标逐元素取值，其余维度可以广播；常与 `argsort`、`argmax` 配合。
  en: Picks elements by index along one dimension, broadcasting the others; it suits the results of `argsort` and `argmax`.
signature: (indices, dim=None)
paddle:
  api: paddle.Tensor.take_along_dim
  signature: (indices, axis, broadcast=True, *, out=None)
recipe: paddle.take(self, indices.flatten()) if dim is None else self.take_along_dim(indices, dim)
params:
  - torch: indices
    paddle: indices
    note:
      zh: 各位置要取的下标，维数与输入相同。
      en: The index to pick at each position, with as many dimensions as the input.
  - torch: dim
    paddle: axis
    keyword_alias: true
    differs: usage
    note:
      zh: 下标作用于哪个维度。PyTorch 在不指定时先把输入和下标展平，Paddle 则必须指定。
      en: The dimension that the indices refer to. Without it PyTorch flattens both tensors; Paddle requires it.
  - paddle: broadcast
    note:
      zh: 下标与输入在其余维度上是否互相广播；PyTorch 总是广播。
      en: Whether indices and input broadcast in the other dimensions; PyTorch always does.
  - paddle: out
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([[3, 0], [1, 1], [2, 0]])
    torch: result = x.take_along_dim(index, dim=1)
    paddle: result = x.take_along_dim(index, dim=1)
  - for: [dim]
    note:
      zh: '`paddle.take` 把输入看作一维，正好对应这种情形。'
      en: '`paddle.take` treats its input as flat, which is this very case.'
    title:
      zh: 不指定维度
      en: Without a dimension
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([[3, 0], [1, 1], [2, 0]])
    torch: result = x.take_along_dim(index)
    paddle: result = paddle.take(x, index.flatten())
older:
  - recipe: paddle.take(self, indices.flatten()) if dim is None else self.take_along_axis(indices, dim)
probe:
  calls:
    - sample(2, 3).take_along_dim(torch.tensor([[2, 0], [1, 1]]), dim=1)
    - sample(4).take_along_dim(torch.tensor([3, 0]), dim=0)
  inputs:
    self: torch.rand(2, 3)
    indices: torch.tensor([[2, 0], [1, 1]])
    dim: '1'
caveats:
  - note:
      zh: 省略 `dim` 时 Paddle 报错；改用 `paddle.take`，并把下标展平。
      en: Paddle raises when `dim` is left out. Use `paddle.take`, with the indices flattened.
    if: dim is None
    avoided: true
    example:
      setup: |-
        x = torch.arange(12.0).reshape(3, 4)
        index = torch.tensor([[3, 0], [1, 1], [2, 0]])
      torch: result = x.take_along_dim(index)
      paddle: result = x.take_along_dim(index)
