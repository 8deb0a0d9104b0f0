api: torch.nn.ModuleList.append
description:
  zh: 在末尾添加一个模块。
  en: Adds a module at the end.
signature: (module)
paddle:
  api: paddle.nn.LayerList.append
  signature: (sublayer)
params:
  - torch: module
    paddle: sublayer
    note:
      zh: 要添加的模块。
      en: The module to add.
    keyword_alias: true
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      layers = nn.ModuleList([nn.Tanh()])
      layers.append(nn.ReLU())
      result = [layer(x) for layer in layers]
    paddle: |-
      layers = nn.LayerList([nn.Tanh()])
      layers.append(nn.ReLU())
      result = [layer(x) for layer in layers]
