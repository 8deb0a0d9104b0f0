api: torch.Tensor.is_xla
description:
  zh: Tensor 是否位于 XLA 设备。Paddle 没有这个属性，按不成立处理。
  en: Whether the tensor is on an XLA device. Paddle lacks the attribute; treat it as false.
recipe: 'False'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_xla
    paddle: result = False
