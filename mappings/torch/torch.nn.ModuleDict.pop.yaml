api: torch.nn.ModuleDict.pop
description:
  zh: 取出并移除一个模块。
  en: Removes a module and returns it.
signature: (key)
paddle:
  api: paddle.nn.LayerDict.pop
  signature: (key)
params:
  - torch: key
    paddle: key
    note:
      zh: 模块的名字。
      en: The module's name.
examples:
  - setup: x = torch.randn(2, 3)
    torch: "result = nn.ModuleDict({'a': nn.ReLU()}).pop('a')(x)"
    paddle: "result = nn.LayerDict({'a': nn.ReLU()}).pop('a')(x)"
