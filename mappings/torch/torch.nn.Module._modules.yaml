api: torch.nn.Module._modules
description:
  zh: 直接子模块，按名字存放。
  en: The direct submodules, by name.
paddle:
  api: paddle.nn.Layer._modules
examples:
  - torch: |-
      layer = torch.nn.Sequential(torch.nn.ReLU(), torch.nn.Tanh())
      result = list(layer._modules)
    paddle: |-
      layer = paddle.nn.Sequential(paddle.nn.ReLU(), paddle.nn.Tanh())
      result = list(layer._modules)
