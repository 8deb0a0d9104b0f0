api: torch.sparse.FloatTensor
description:
  zh: 旧式构造函数，创建 float32 的 COO 稀疏 Tensor；已弃用。
  en: A legacy constructor for a float32 sparse COO tensor; deprecated.
signature: (indices, values, size=None, *, device=None)
paddle:
  api: paddle.sparse.sparse_coo_tensor
  signature: (indices, values, shape=None, dtype=None, place=None, stop_gradient=True)
params:
  - torch: indices
    paddle: indices
    note:
      zh: 各元素的坐标，每列一个。
      en: The coordinates of the elements, one in each column.
  - torch: values
    paddle: values
    note:
      zh: 与各坐标对应的值。
      en: The value at each coordinate.
  - torch: size
    paddle: shape
    note:
      zh: 整个 Tensor 的形状，不指定时取能容纳所有坐标的最小形状。
      en: The shape of the whole tensor; if left out, the smallest that holds every coordinate.
  - torch: device
    paddle: place
  - paddle: dtype
  - paddle: stop_gradient
examples:
  - note:
      zh: '`coalesce` 使重复坐标上的值像 PyTorch 那样相加。'
      en: '`coalesce` makes values at repeated coordinates add up as in PyTorch.'
    setup: i, v = torch.tensor([[0, 1], [2, 0]]), torch.tensor([3.0, 4.0])
    torch: result = torch.sparse.FloatTensor(i, v, torch.Size([2, 3])).to_dense()
    paddle: result = paddle.sparse.sparse_coo_tensor(i, v, [2, 3]).coalesce().to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
