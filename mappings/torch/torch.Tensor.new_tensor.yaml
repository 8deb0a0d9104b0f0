api: torch.Tensor.new_tensor
description:
  zh: 复制给定的数据，数据类型和设备沿用当前 Tensor。
  en: Copies the given data into a tensor with this one’s dtype and device.
signature: (data, *, dtype=None, device=None, requires_grad=False)
paddle:
  api: paddle.tensor
  signature: (data, dtype=None, device=None, requires_grad=False, pin_memory=False)
recipe: paddle.tensor(data, dtype=self.dtype if dtype is None else dtype, device=self.place if device is None else device, requires_grad=requires_grad)
params:
  - torch: data
    paddle: data
    note:
      zh: 要复制的数据，如列表或 NumPy 数组。
      en: The data to copy, such as a list or a NumPy array.
  - torch: dtype
    paddle: dtype
    set: self.dtype
    note:
      zh: 结果的数据类型；PyTorch 默认沿用当前 Tensor 的。
      en: The result's dtype; PyTorch defaults to this tensor's.
  - torch: device
    paddle: device
    set: self.place
    note:
      zh: 结果所在的设备；PyTorch 默认沿用当前 Tensor 的。
      en: The result's device; PyTorch defaults to this tensor's.
  - torch: requires_grad
    paddle: requires_grad
    note:
      zh: 结果是否记录梯度。
      en: Whether the result records gradients.
  - paddle: pin_memory
    note:
      zh: 结果是否放在锁页内存中。
      en: Whether the result is in pinned memory.
examples:
  - markdown: true
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.new_tensor([1, 2])
    paddle: result = paddle.tensor([1, 2], dtype=x.dtype, device=x.place)
older:
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    recipe: paddle.to_tensor(data, dtype=self.dtype if dtype is None else dtype, place=self.place if device is None else device, stop_gradient=not requires_grad)
probe:
  calls: ['sample(2).new_tensor([1, 2])']
