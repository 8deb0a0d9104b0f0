api: torch.nn.ModuleDict.values
description:
  zh: 依次给出各个模块。
  en: Gives the modules.
signature: ()
paddle:
  api: paddle.nn.LayerDict.values
  signature: ()
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      layers = nn.ModuleDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = [layer(x) for layer in layers.values()]
    paddle: |-
      layers = nn.LayerDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = [layer(x) for layer in layers.values()]
