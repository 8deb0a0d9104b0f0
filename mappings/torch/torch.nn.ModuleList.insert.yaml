api: torch.nn.ModuleList.insert
description:
  zh: 在指定位置之前插入一个模块。
  en: Inserts a module before a position.
signature: (index, module)
paddle:
  api: paddle.nn.LayerList.insert
  signature: (index, sublayer)
prose:
  zh: "`paddle.nn.ModuleList` 是 `LayerList` 的别名，因此建容器时只换前缀也可以。"
  en: "`paddle.nn.ModuleList` is another name for `LayerList`, so changing the prefix is enough to build the container too."
params:
  - torch: index
    paddle: index
    note:
      zh: 插入的位置。
      en: Where it goes.
  - torch: module
    paddle: sublayer
    note:
      zh: 要插入的模块。
      en: The module to insert.
    keyword_alias: true
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      layers = nn.ModuleList([nn.Tanh()])
      layers.insert(0, nn.ReLU())
      result = layers[0](x)
    paddle: |-
      layers = nn.LayerList([nn.Tanh()])
      layers.insert(0, nn.ReLU())
      result = layers[0](x)
