api: torch.nn.Module.forward
description:
  zh: 模块的计算，由子类定义。
  en: The module's computation, which a subclass defines.
signature: (*input)
paddle:
  api: paddle.nn.Module.forward
  signature: (*inputs, **kwargs)
composite: true
recipe: self.forward(*input)
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = nn.ReLU().forward(x)
    paddle: result = nn.ReLU().forward(x)
