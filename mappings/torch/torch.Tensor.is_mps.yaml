api: torch.Tensor.is_mps
description:
  zh: Tensor 是否位于 Apple 的 MPS 设备。
  en: Whether the tensor is on Apple’s MPS device.
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_mps
    paddle: result = False
