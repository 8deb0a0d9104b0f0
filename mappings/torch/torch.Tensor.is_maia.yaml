api: torch.Tensor.is_maia
description:
  zh: Tensor 是否位于 MAIA 设备。
  en: Whether the tensor is on a MAIA device.
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_maia
    paddle: result = False
