api: torch.nn.Sequential.insert
description:
  zh: 在指定位置之前插入一个模块。
  en: Inserts a module before a position.
signature: (index, module)
paddle:
  api: paddle.nn.Sequential.insert
  signature: (index, module)
params:
  - torch: index
    paddle: index
    note:
      zh: 插入的位置。
      en: Where it goes.
  - torch: module
    paddle: module
    note:
      zh: 要插入的模块。
      en: The module to insert.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Sequential(nn.ReLU())
      model.insert(0, nn.Sigmoid())
      result = model(x)
    paddle: |-
      model = nn.Sequential(nn.ReLU())
      model.insert(0, nn.Sigmoid())
      result = model(x)
