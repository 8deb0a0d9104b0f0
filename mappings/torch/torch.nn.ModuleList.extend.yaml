api: torch.nn.ModuleList.extend
description:
  zh: 在末尾添加若干模块。
  en: Adds several modules at the end.
signature: (modules)
paddle:
  api: paddle.nn.LayerList.extend
  signature: (sublayers)
prose:
  zh: "`paddle.nn.ModuleList` 是 `LayerList` 的别名，因此建容器时只换前缀也可以。"
  en: "`paddle.nn.ModuleList` is another name for `LayerList`, so changing the prefix is enough to build the container too."
params:
  - torch: modules
    paddle: sublayers
    note:
      zh: 要添加的各个模块。
      en: The modules to add.
    keyword_alias: true
examples:
  - torch: |-
      layers = nn.ModuleList()
      layers.extend([nn.ReLU(), nn.Sigmoid()])
      result = len(layers)
    paddle: |-
      layers = nn.LayerList()
      layers.extend([nn.ReLU(), nn.Sigmoid()])
      result = len(layers)
