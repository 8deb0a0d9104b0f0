api: torch.empty
description:
  zh: 按给定形状创建元素未初始化的 Tensor。
  en: Creates a tensor of a given shape, left uninitialised.
signature: (*size, memory_format=None, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.empty
  signature: (shape, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: size
    paddle: shape
    keyword_alias: true
    note:
      zh: 结果的形状，可以逐个写出各维长度，也可以传一个序列。
      en: The shape of the result, as separate lengths or as one sequence.
  - torch: memory_format
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为全局默认的浮点类型。
      en: The dtype of the result; the global default floating type if left out.
  - torch: layout
    note:
      zh: 结果的存储方式。稠密布局可直接删除，稀疏布局见上文。
      en: 'How the result is stored; dense by default. A sparse layout is the exception: after dropping the parameter, convert the result.'
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.empty(2, 3, dtype=torch.float64).shape
    paddle: result = paddle.empty(2, 3, dtype=paddle.float64).shape
probe:
  compare: shape
caveats:
  - note:
      zh: 原代码传入 `layout=torch.sparse_coo` 时，删去这个参数后得到的是稠密 Tensor。请改用 `paddle.zeros` 创建，再调用 `to_sparse_coo(sparse_dim)`，`sparse_dim` 取结果的维数，如矩阵取 2。
      en: Where the source passes `layout=torch.sparse_coo`, dropping it leaves a dense tensor. Make it with `paddle.zeros`, then call `to_sparse_coo(sparse_dim)` with the result's number of dimensions, such as 2 for a matrix.
    if: layout == torch.sparse_coo
    example:
      torch: result = torch.empty(2, 3, layout=torch.sparse_coo).is_sparse
      paddle: result = paddle.empty(2, 3).is_sparse()
    remedy: result = paddle.zeros(2, 3).to_sparse_coo(2).is_sparse()
