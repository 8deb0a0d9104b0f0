api: torch.Tensor.new_empty_strided
description:
  zh: 按给定的形状和步长创建未初始化的 Tensor，类型和设备默认与本 Tensor 相同。
  en: Creates an uninitialised tensor with a given shape and strides, by default of the same dtype and device.
signature: (size, stride, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
recipe: self.new_empty([1 + sum((n - 1) * s for n, s in zip(size, stride))], dtype=dtype).as_strided(size, stride)
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: |-
      y = x.new_empty_strided((2, 3), (1, 2))
      result = y.shape, y.stride()
    paddle: |-
      y = x.new_empty([6]).as_strided((2, 3), (1, 2))
      result = y.shape, tuple(y.stride())
probe:
  calls:
    - sample(2).new_empty_strided((2, 3), (1, 2))
  compare: shape
