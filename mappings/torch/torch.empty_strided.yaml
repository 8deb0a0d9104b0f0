api: torch.empty_strided
description:
  zh: 按给定的形状和步长创建未初始化的 Tensor。
  en: Creates an uninitialised tensor with a given shape and strides.
signature: (size, stride, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
recipe: paddle.empty([1 + sum((n - 1) * s for n, s in zip(size, stride))], dtype=dtype).as_strided(size, stride)
examples:
  - torch: |-
      y = torch.empty_strided((2, 3), (1, 2))
      result = y.shape, y.stride()
    paddle: |-
      size, stride = (2, 3), (1, 2)
      length = 1 + sum((n - 1) * s for n, s in zip(size, stride))
      y = paddle.empty([length]).as_strided(size, stride)
      result = y.shape, tuple(y.stride())
