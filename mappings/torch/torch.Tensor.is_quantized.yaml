api: torch.Tensor.is_quantized
description:
  zh: Tensor 是否为量化 Tensor。Paddle 没有这个属性，按不成立处理。
  en: Whether the tensor is a quantised tensor. Paddle lacks the attribute; treat it as false.
recipe: 'False'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_quantized
    paddle: result = False
