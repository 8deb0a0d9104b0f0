api: torch.nn.ModuleDict.keys
description:
  zh: 依次给出各个名字。
  en: Gives the names.
signature: ()
paddle:
  api: paddle.nn.LayerDict.keys
  signature: ()
examples:
  - torch: |-
      layers = nn.ModuleDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = list(layers.keys())
    paddle: |-
      layers = nn.LayerDict({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = list(layers.keys())
