api: torch.nn.Module.training
description:
  zh: 是否处于训练模式。
  en: Whether the module is in training mode.
paddle:
  api: paddle.nn.Layer.training
examples:
  - torch: |-
      layer = torch.nn.Sequential(torch.nn.ReLU(), torch.nn.Tanh())
      result = layer.training, layer.eval().training
    paddle: |-
      layer = paddle.nn.Sequential(paddle.nn.ReLU(), paddle.nn.Tanh())
      result = layer.training, layer.eval().training
