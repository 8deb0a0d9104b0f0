api: torch.nn.ModuleList.extend
description:
  zh: 在末尾添加若干模块。
  en: Adds several modules at the end.
signature: (modules)
paddle:
  api: paddle.nn.LayerList.extend
  signature: (sublayers)
params:
  - torch: modules
    paddle: sublayers
    note:
      zh: 要添加的各个模块。
      en: The modules to add.
    keyword_alias: true
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      layers = nn.ModuleList([nn.Tanh()])
      layers.extend([nn.ReLU(), nn.Sigmoid()])
      result = [layer(x) for layer in layers]
    paddle: |-
      layers = nn.LayerList([nn.Tanh()])
      layers.extend([nn.ReLU(), nn.Sigmoid()])
      result = [layer(x) for layer in layers]
