api: torch.Tensor.__abs__
description:
  zh: '`abs(x)`：逐元素取绝对值。'
  en: '`abs(x)`: the absolute value of each element.'
signature: ()
paddle:
  api: paddle.Tensor.__abs__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = abs(x)
    paddle: result = abs(x)
