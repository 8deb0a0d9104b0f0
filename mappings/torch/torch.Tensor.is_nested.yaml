api: torch.Tensor.is_nested
description:
  zh: Tensor 是否为嵌套 Tensor。
  en: Whether the tensor is a nested tensor.
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_nested
    paddle: result = False
