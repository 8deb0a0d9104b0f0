api: torch.nn.ModuleDict.items
description:
  zh: 依次给出名字和模块。
  en: Gives each name with its module.
signature: ()
paddle:
  api: paddle.nn.LayerDict.items
  signature: ()
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      layers = nn.ModuleDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = [(name, layer(x)) for name, layer in layers.items()]
    paddle: |-
      layers = nn.LayerDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = [(name, layer(x)) for name, layer in layers.items()]
