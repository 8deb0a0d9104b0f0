api: torch.Tensor.new_zeros
description:
  zh: 创建元素全为 0 的 Tensor，数据类型和设备沿用当前 Tensor。
  en: Creates a tensor with this one’s dtype and device, filled with zeros.
signature: (size, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.Tensor.new_zeros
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
      zh: 结果的存储方式。稠密布局可直接删除，稀疏布局见上文。
      en: 'How the result is stored; dense by default. A sparse layout is the exception: after dropping the parameter, convert the result.'
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - setup: x = torch.tensor([1, 2, 3])
    torch: result = x.new_zeros(2, 3)
    paddle: result = x.new_zeros(2, 3)
older:
  - recipe: paddle.zeros(size, self.dtype if dtype is None else dtype)
    params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
    note:
      zh: 结果在默认设备上，而不是跟随原 Tensor。
      en: The result is on the default device, not on that of the tensor.
probe:
  calls:
    - sample(2, 3).new_zeros((3, 2))
    - sample(2, 3).new_zeros((3, 2), layout=torch.sparse_coo)
caveats:
  - note:
      zh: 传入 `layout=torch.sparse_coo` 时，PyTorch 得到稀疏 Tensor；Paddle 得到的却是稠密 Tensor。
      en: With `layout=torch.sparse_coo`, PyTorch gives a sparse tensor, and Paddle a dense one.
    if: layout == torch.sparse_coo
    fix: {result: result.to_sparse_coo(len(size))}
    example:
      setup: x = torch.ones(2, 3)
      torch: result = x.new_zeros((2, 3), layout=torch.sparse_coo).is_sparse
      paddle: result = x.new_zeros((2, 3)).is_sparse()
