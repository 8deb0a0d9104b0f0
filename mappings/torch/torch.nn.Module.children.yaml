api: torch.nn.Module.children
description:
  zh: 逐个给出直接的子模块。
  en: Yields the immediate submodules.
signature: ()
paddle:
  api: paddle.nn.Module.children
  signature: ()
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      result = [type(child).__name__ for child in model.children()]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      result = [type(child).__name__ for child in model.children()]
older:
  - paddle:
      api: paddle.nn.Layer.children
