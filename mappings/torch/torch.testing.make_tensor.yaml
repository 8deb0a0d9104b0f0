api: torch.testing.make_tensor
description:
  zh: 生成在给定范围内均匀取值的 Tensor，供测试使用。
  en: Makes a test tensor with values drawn uniformly from a range.
signature: (*shape, dtype, device, low=None, high=None, requires_grad=False, noncontiguous=False, exclude_zero=False, memory_format=None)
examples:
  - title:
      zh: 浮点数，默认范围
      en: Floats in the default range
    torch: result = torch.testing.make_tensor(20, 30, dtype=torch.float32, device='cpu')
    paddle: result = paddle.uniform([20, 30], dtype='float32', min=-9.0, max=9.0)
  - title:
      zh: 整数
      en: Integers
    torch: result = torch.testing.make_tensor(20, 30, dtype=torch.int64, device='cpu', low=0, high=5)
    paddle: result = paddle.randint(0, 5, [20, 30], dtype='int64')
