api: torch.Tensor.new_empty
description:
  zh: 创建元素未初始化的 Tensor，数据类型和设备沿用当前 Tensor。
  en: Creates a tensor with this one’s dtype and device, left uninitialised.
signature: (size, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.Tensor.new_empty
  signature: (size, *, dtype=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: size
    paddle: size
    note:
      zh: 结果的形状，可以逐个写出各维长度，也可以传一个序列。
      en: The shape of the result, as separate lengths or as one sequence.
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时与当前 Tensor 相同。
      en: The dtype of the result; that of this tensor if left out.
  - torch: layout
    note:
      zh: 结果的存储方式。只有默认的 `torch.strided` 可以直接删去；要得到稀疏 Tensor，需对全零的结果调用 `to_sparse_coo`。
      en: How the result is stored. Only the default `torch.strided` can simply go; for a sparse tensor, call `to_sparse_coo` on a result of zeros.
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - setup: x = torch.tensor([1, 2, 3])
    torch: result = x.new_empty(2, 3).shape
    paddle: result = x.new_empty(2, 3).shape
probe:
  compare: shape
