api: torch.Tensor.is_xpu
description:
  zh: Tensor 是否位于 Intel GPU（Paddle 的 XPU 指昆仑芯，与此不同）。
  en: Whether the tensor is on an Intel GPU (in Paddle, XPU means Kunlunxin instead).
recipe: 'False'
prose:
  zh: 转写时按不成立处理，直接写 `False`。
  en: Treat it as never holding, and write `False`.
examples:
  - torch: |-
      x = torch.tensor([1.5, -2.0, 3.0])
      result = x.is_xpu
    paddle: result = False
