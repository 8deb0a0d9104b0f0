api: torch.Tensor.__float__
description:
  zh: '`float(x)`：把单元素 Tensor 转成 Python 浮点数。'
  en: '`float(x)`: a tensor’s only element as a Python float.'
signature: ()
paddle:
  api: paddle.Tensor.__float__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = float(x.sum())
    paddle: result = float(x.sum())
probe:
  inputs:
    self: torch.tensor(1.5)
caveats:
  - shared: operator_needs_0d
    example:
      setup: x = torch.tensor([1.5, -2.0, 3.0])
      torch: result = float(x[:1])
      paddle: result = float(x[:1])
