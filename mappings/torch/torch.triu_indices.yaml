api: torch.triu_indices
description:
  zh: 给出矩阵上三角部分的下标，第一行是行号，第二行是列号。
  en: 'Gives the indices of a matrix’s upper triangle: rows in the first line, columns in the second.'
signature: (row, col, offset=0, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.triu_indices
  signature: (row, col=None, offset=0, dtype='int64')
params:
  - torch: row
    paddle: row
    note:
      zh: 矩阵的行数。
      en: The number of rows of the matrix.
  - torch: col
    paddle: col
    note:
      zh: 矩阵的列数。
      en: The number of columns of the matrix.
  - torch: offset
    paddle: offset
    note:
      zh: 以哪条对角线为界：0 是主对角线，正数偏向右上，负数偏向左下。
      en: 'The bounding diagonal: 0 is the main one, positive lies above it, negative below.'
  - torch: dtype
    paddle: dtype
    same_default: true
    note:
      zh: 结果的数据类型，不指定时为 int64。
      en: The dtype of the result; int64 if left out.
  - torch: layout
  - torch: device
    action: rewrite
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
    action: drop
    note:
      zh: 是否记录梯度；整数下标没有梯度，只能为 `False`。
      en: Whether to record gradients; integer indices have none, so it can only be `False`.
examples:
  - for: [device]
    torch: result = torch.triu_indices(3, 3, device='cpu')
    paddle: result = paddle.triu_indices(3, 3).to('cpu')
  - for: [pin_memory]
    torch: result = torch.triu_indices(3, 3, pin_memory=True)
    paddle: result = paddle.triu_indices(3, 3).pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
probe:
  calls: ['torch.triu_indices(3, 3)', 'torch.triu_indices(2, 3)']
caveats:
  - shared: explicit_dtype_none
    example:
      torch: result = torch.triu_indices(3, 3, dtype=None)
      paddle: result = paddle.triu_indices(3, 3, dtype=None)
