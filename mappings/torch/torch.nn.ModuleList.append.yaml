api: torch.nn.ModuleList.append
description:
  zh: 在末尾添加一个模块。
  en: Adds a module at the end.
signature: (module)
paddle:
  api: paddle.nn.LayerList.append
  signature: (sublayer)
prose:
  zh: "`paddle.nn.ModuleList` 是 `LayerList` 的别名，因此建容器时只换前缀也可以。"
  en: "`paddle.nn.ModuleList` is another name for `LayerList`, so changing the prefix is enough to build the container too."
params:
  - torch: module
    paddle: sublayer
    note:
      zh: 要添加的模块。
      en: The module to add.
    keyword_alias: true
examples:
  - torch: |-
      layers = nn.ModuleList()
      layers.append(nn.ReLU())
      result = len(layers)
    paddle: |-
      layers = nn.LayerList()
      layers.append(nn.ReLU())
      result = len(layers)
