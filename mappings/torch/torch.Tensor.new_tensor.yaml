api: torch.Tensor.new_tensor
description:
  zh: 复制给定的数据，数据类型和设备沿用当前 Tensor。
  en: Copies the given data into a tensor with this one’s dtype and device.
signature: (data, *, dtype=None, device=None, requires_grad=False)
recipe: paddle.tensor(data, dtype=self.dtype if dtype is None else dtype, device=self.place if device is None else device)
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.new_tensor([1, 2])
    paddle: result = paddle.tensor([1, 2], dtype=x.dtype, device=x.place)
probe:
  calls: ['sample(2).new_tensor([1, 2])']
