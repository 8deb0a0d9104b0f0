api: torch.nn.Module.named_children
description:
  zh: 逐个给出直接子模块的名字和子模块本身。
  en: Yields each immediate submodule with its name.
signature: ()
paddle:
  api: paddle.nn.Module.named_children
  signature: ()
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      result = [(name, type(child).__name__) for name, child in model.named_children()]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      result = [(name, type(child).__name__) for name, child in model.named_children()]
older:
  - paddle:
      api: paddle.nn.Layer.named_children
