api: torch.sparse_coo_tensor
description:
  zh: 由坐标和值创建 COO 格式的稀疏 Tensor。
  en: Creates a sparse COO tensor from coordinates and values.
signature: (indices, values, size=None, *, dtype=None, device=None, pin_memory=False, requires_grad=False, check_invariants=None, is_coalesced=None)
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
  - torch: dtype
    paddle: dtype
    note:
      zh: 值的数据类型，不指定时由 `values` 推断。
      en: The dtype of the values; inferred from `values` if left out.
  - torch: device
    paddle: place
  - torch: pin_memory
    action: unsupported
  - torch: requires_grad
    paddle: stop_gradient
    convert: not requires_grad
  - torch: check_invariants
    action: drop
    note:
      zh: 是否在创建时检查下标合法。
      en: Whether to check at creation that the indices are valid.
  - torch: is_coalesced
    action: rewrite
    note:
      zh: 声明坐标已排序且没有重复。
      en: Declares that the coordinates are sorted and unique.
    convert: result.coalesce() if is_coalesced else result
examples:
  - setup: i, v = torch.tensor([[0, 1], [2, 0]]), torch.tensor([3.0, 4.0])
    torch: result = torch.sparse_coo_tensor(i, v, size=(2, 3)).to_dense()
    paddle: result = paddle.sparse.sparse_coo_tensor(i, v, shape=(2, 3)).to_dense()
  - for: [requires_grad]
    setup: i, v = torch.tensor([[0, 1], [2, 0]]), torch.tensor([3.0, 4.0])
    torch: result = torch.sparse_coo_tensor(i, v, requires_grad=True).requires_grad
    paddle: result = not paddle.sparse.sparse_coo_tensor(i, v, stop_gradient=False).stop_gradient
  - for: [is_coalesced]
    setup: i, v = torch.tensor([[0, 1], [2, 0]]), torch.tensor([3.0, 4.0])
    torch: result = torch.sparse_coo_tensor(i, v, is_coalesced=True).is_coalesced()
    paddle: result = paddle.sparse.sparse_coo_tensor(i, v).coalesce().is_coalesced()
  - title:
      zh: 指定数据类型和设备
      en: With a dtype and a device
    torch: result = torch.sparse_coo_tensor([[0, 1], [1, 0]], [1.0, 2.0], [2, 2], dtype=torch.float64, device='cpu').to_dense()
    paddle: result = paddle.sparse.sparse_coo_tensor([[0, 1], [1, 0]], [1.0, 2.0], [2, 2], dtype=paddle.float64, place='cpu').to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
caveats:
  - note:
      zh: 下标有重复时，PyTorch 转成稠密 Tensor 时把它们的值相加，Paddle 只保留其中一个。先调用 `coalesce`；它不回传梯度，需要梯度时改用 `paddle.scatter_nd`。
      en: Where indices repeat, PyTorch sums their values on going dense, and Paddle keeps only one. Call `coalesce` first; it passes no gradient, so use `paddle.scatter_nd` where one is needed.
    inputs: [tied]
    example:
      torch: |-
        s = torch.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
        result = s.to_dense()
      paddle: |-
        s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
        result = s.to_dense()
    remedy: |-
      s = paddle.sparse.sparse_coo_tensor([[0, 0, 1]], [1.0, 2.0, 4.0], (3,))
      result = s.coalesce().to_dense()
    markdown: true
