api: torch.nn.Module.add_module
description:
  zh: 以给定的名字添加一个子模块。
  en: Adds a submodule under the given name.
signature: (name, module)
paddle:
  api: paddle.nn.Module.add_module
  signature: (name, module)
params:
  - torch: name
    paddle: name
    note:
      zh: 子模块的名字，也是访问它的属性名。
      en: The submodule's name, and the attribute that gives it.
  - torch: module
    paddle: module
    note:
      zh: 要添加的子模块。
      en: The submodule to add.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      model.add_module('head', torch.nn.Linear(3, 1))
      result = model(x), list(model.state_dict())
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      model.add_module('head', paddle.nn.Linear(3, 1))
      result = model(x), list(model.state_dict())
older:
  - paddle:
      api: paddle.nn.Layer.add_sublayer
      signature: (name, sublayer)
    params:
      - torch: module
        paddle: sublayer
alternatives:
  - api: paddle.nn.Layer.add_sublayer
    note:
      zh: Paddle 原有的写法，还会返回这个子层。
      en: Paddle's own spelling, which also returns the sublayer.
