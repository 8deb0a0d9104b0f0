api: torch.utils.data.default_convert
description:
  zh: 把样本里的 NumPy 数组转成 Tensor，不做堆叠。
  en: Turns the NumPy arrays in a sample into tensors, without stacking.
signature: (data)
examples:
  - setup: |-
      import numpy as np

      sample = {'image': np.float32([1, 2]), 'name': 'cat'}
    torch: result = torch.utils.data.default_convert(sample)
    paddle: |-
      result = {
          key: paddle.to_tensor(value) if isinstance(value, np.ndarray) else value
          for key, value in sample.items()
      }
