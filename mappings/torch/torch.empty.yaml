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
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
probe:
  compare: shape
  calls:
    - torch.empty((2, 3))
    - torch.empty((2, 3), layout=torch.sparse_coo)
caveats:
  - note:
      zh: 传入 `layout=torch.sparse_coo` 时，PyTorch 得到稀疏 Tensor；Paddle 得到的却是稠密 Tensor。
      en: With `layout=torch.sparse_coo`, PyTorch gives a sparse tensor, and Paddle a dense one.
    if: layout == torch.sparse_coo
    fix: {call: paddle.zeros, result: result.to_sparse_coo(len(size))}
    example:
      torch: result = torch.empty(2, 3, layout=torch.sparse_coo).is_sparse
      paddle: result = paddle.empty(2, 3).is_sparse()
