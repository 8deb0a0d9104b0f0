api: torch.Tensor.is_meta
description:
  zh: Tensor 是否位于不存数据的 meta 设备。
  en: Whether the tensor is on the meta device, which stores no data.
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_meta
    paddle: result = False
