api: torch.sparse_csr_tensor
description:
  zh: 由行指针、列号和值创建 CSR 格式的稀疏 Tensor。
  en: Creates a sparse CSR tensor from row pointers, columns and values.
signature: (crow_indices, col_indices, values, size=None, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False, check_invariants=None)
paddle:
  api: paddle.sparse.sparse_csr_tensor
  signature: (crows, cols, values, shape=None, dtype=None, place=None, stop_gradient=True)
params:
  - torch: crow_indices
    paddle: crows
    note:
      zh: 每一行在值序列里的起点，末尾再加上值的总数。
      en: Where each row starts among the values, followed by their total count.
  - torch: col_indices
    paddle: cols
    note:
      zh: 每个值所在的列。
      en: The column of each value.
  - torch: values
    paddle: values
    note:
      zh: 逐行排列的各个值。
      en: The values, row by row.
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
  - torch: layout
    note:
      zh: 结果的布局，只能是 `torch.sparse_csr`。
      en: The layout of the result, which can only be `torch.sparse_csr`.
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
examples:
  - setup: |-
      rows, cols = torch.tensor([0, 1, 2]), torch.tensor([2, 0])
      v = torch.tensor([3.0, 4.0])
    torch: result = torch.sparse_csr_tensor(rows, cols, v, size=(2, 3)).to_dense()
    paddle: result = paddle.sparse.sparse_csr_tensor(rows, cols, v, shape=(2, 3)).to_dense()
  - for: [requires_grad]
    setup: |-
      rows, cols = torch.tensor([0, 1, 2]), torch.tensor([2, 0])
      v = torch.tensor([3.0, 4.0])
    torch: result = torch.sparse_csr_tensor(rows, cols, v, (2, 3), requires_grad=True).requires_grad
    paddle: result = not paddle.sparse.sparse_csr_tensor(rows, cols, v, (2, 3), stop_gradient=False).stop_gradient
  - title:
      zh: 指定数据类型和设备
      en: With a dtype and a device
    torch: result = torch.sparse_csr_tensor([0, 1, 2], [1, 0], [1.0, 2.0], [2, 2], dtype=torch.float64, device='cpu').to_dense()
    paddle: result = paddle.sparse.sparse_csr_tensor([0, 1, 2], [1, 0], [1.0, 2.0], [2, 2], dtype=paddle.float64, place='cpu').to_dense()
probe:
  skip:
    zh: 需要稀疏 Tensor，由示例来比较。
    en: Needs sparse tensors; the examples do the comparing.
