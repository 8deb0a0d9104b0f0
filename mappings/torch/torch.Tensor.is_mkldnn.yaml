api: torch.Tensor.is_mkldnn
description:
  zh: Tensor 是否采用 MKL-DNN 的不透明布局。
  en: Whether the tensor has the opaque MKL-DNN layout.
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_mkldnn
    paddle: result = False
