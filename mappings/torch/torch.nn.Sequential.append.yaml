api: torch.nn.Sequential.append
description:
  zh: 在末尾添加一个模块。
  en: Adds a module at the end.
signature: (module)
paddle:
  api: paddle.nn.Sequential.append
  signature: (module)
params:
  - torch: module
    paddle: module
    note:
      zh: 要添加的模块。
      en: The module to add.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Sequential(nn.Tanh())
      model.append(nn.ReLU())
      result = model(x)
    paddle: |-
      model = nn.Sequential(nn.Tanh())
      model.append(nn.ReLU())
      result = model(x)
