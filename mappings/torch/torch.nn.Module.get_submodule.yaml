api: torch.nn.Module.get_submodule
description:
  zh: 按完整的名字取出一个子模块。
  en: Looks up a submodule by its full name.
signature: (target)
paddle:
  api: paddle.nn.Module.get_submodule
  signature: (target)
params:
  - torch: target
    paddle: target
    note:
      zh: 子模块的完整名字，各级之间用点隔开，如 `'encoder.0'`。
      en: The submodule's full dotted name, such as `'encoder.0'`.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      result = model.get_submodule('0.0')(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      result = model.get_submodule('0.0')(x)
