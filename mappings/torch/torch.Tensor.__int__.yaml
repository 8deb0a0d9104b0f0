api: torch.Tensor.__int__
description:
  zh: '`int(x)`：把单元素 Tensor 转成 Python 整数。'
  en: '`int(x)`: a tensor’s only element as a Python integer.'
signature: ()
paddle:
  api: paddle.Tensor.__int__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = int(x.sum())
    paddle: result = int(x.sum())
probe:
  inputs:
    self: torch.tensor(1.5)
caveats:
  - shared: operator_needs_0d
    example:
      setup: x = torch.tensor([1.5, -2.0, 3.0])
      torch: result = int(x[:1])
      paddle: result = int(x[:1])
