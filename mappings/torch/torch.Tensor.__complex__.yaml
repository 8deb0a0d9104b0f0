api: torch.Tensor.__complex__
description:
  zh: '`complex(x)`：把单元素 Tensor 转成 Python 复数。'
  en: '`complex(x)`: a tensor’s only element as a Python complex number.'
signature: ()
paddle:
  api: paddle.Tensor.__complex__
  signature: ()
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = complex(x.sum())
    paddle: result = complex(x.sum())
probe:
  inputs:
    self: torch.tensor(1.5)
caveats:
  - shared: operator_needs_0d
    example:
      setup: x = torch.tensor([1.5, -2.0, 3.0])
      torch: result = complex(x[:1])
      paddle: result = complex(x[:1])
