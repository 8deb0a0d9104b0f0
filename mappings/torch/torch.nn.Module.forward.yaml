api: torch.nn.Module.forward
description:
  zh: 模块的计算，由子类定义。
  en: The module's computation, which a subclass defines.
signature: (*input)
paddle:
  api: paddle.nn.Module.forward
  signature: (*inputs, **kwargs)
params:
  - torch: '*input'
    paddle: '*inputs'
    note:
      zh: 模块的输入，由子类决定。
      en: The module's inputs, which the subclass decides.
  - paddle: '**kwargs'
    note:
      zh: 按关键字传入的输入。
      en: Inputs passed by keyword.
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = nn.ReLU().forward(x)
    paddle: result = nn.ReLU().forward(x)
older:
  - paddle:
      api: paddle.nn.Layer.forward
