api: torch.nn.ModuleList
description:
  zh: 像列表一样保存子模块，并登记它们的参数。
  en: Holds submodules like a list, and registers their parameters.
signature: (modules=None)
paddle:
  api: paddle.nn.ModuleList
  signature: (sublayers=None)
params:
  - torch: modules
    paddle: sublayers
    keyword_alias: true
    note:
      zh: 最初放入的模块。
      en: The modules that it starts with.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      layers = torch.nn.ModuleList([torch.nn.Linear(2, 3)])
      layers.extend([torch.nn.ReLU(), torch.nn.Linear(3, 1)])
      h = x
      for layer in layers:
          h = layer(h)
      result = h, list(layers.state_dict())
    paddle: |-
      layers = paddle.nn.ModuleList([paddle.nn.Linear(2, 3)])
      layers.extend([paddle.nn.ReLU(), paddle.nn.Linear(3, 1)])
      h = x
      for layer in layers:
          h = layer(h)
      result = h, list(layers.state_dict())
older:
  - paddle:
      api: paddle.nn.LayerList
alternatives:
  - api: paddle.nn.LayerList
    note:
      zh: 同一个类的本名。
      en: The same class under its own name.
