api: torch.nn.ModuleDict.update
description:
  zh: 添加或替换若干模块。
  en: Adds or replaces several modules.
signature: (modules)
paddle:
  api: paddle.nn.LayerDict.update
  signature: (sublayers)
params:
  - torch: modules
    paddle: sublayers
    note:
      zh: 名字到模块的映射，或这样的二元组。
      en: A mapping from names to modules, or such pairs.
    keyword_alias: true
examples:
  - torch: |-
      layers = nn.ModuleDict()
      layers.update({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = list(layers)
    paddle: |-
      layers = nn.LayerDict()
      layers.update({'b': nn.Tanh(), 'a': nn.ReLU()})
      result = list(layers)
