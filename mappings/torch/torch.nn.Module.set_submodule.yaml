api: torch.nn.Module.set_submodule
description:
  zh: 按完整的名字替换一个子模块。
  en: Replaces a submodule by its full name.
signature: (target, module, strict=False)
paddle:
  api: paddle.nn.Module.set_submodule
  signature: (target, layer, strict=False)
params:
  - torch: target
    paddle: target
    note:
      zh: 子模块的完整名字，各级之间用点隔开，如 `'encoder.0'`。
      en: The submodule's full dotted name, such as `'encoder.0'`.
  - torch: module
    paddle: layer
    keyword_alias: true
    note:
      zh: 换上去的模块。
      en: The module to put in its place.
  - torch: strict
    paddle: strict
    note:
      zh: 是否要求该子模块已经存在。
      en: Whether the submodule must exist already.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      model.set_submodule('0.0', torch.nn.Sigmoid())
      result = model(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      model.set_submodule('0.0', paddle.nn.Sigmoid())
      result = model(x)
