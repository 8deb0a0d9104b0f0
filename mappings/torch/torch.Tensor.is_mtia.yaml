api: torch.Tensor.is_mtia
description:
  zh: Tensor 是否位于 MTIA 设备。Paddle 没有这个属性，按不成立处理。
  en: Whether the tensor is on an MTIA device. Paddle lacks the attribute; treat it as false.
recipe: 'False'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_mtia
    paddle: result = False
