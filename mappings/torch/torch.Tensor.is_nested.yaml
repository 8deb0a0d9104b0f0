api: torch.Tensor.is_nested
description:
  zh: Tensor 是否为嵌套 Tensor。Paddle 没有这个属性，按不成立处理。
  en: Whether the tensor is a nested tensor. Paddle lacks the attribute; treat it as false.
recipe: 'False'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_nested
    paddle: result = False
