api: torch.nn.Module._buffers
description:
  zh: 模块自己的 buffer，按名字存放。Paddle 的 BatchNorm 统计量不在其中，而在 `_parameters` 里。
  en: The module’s own buffers, by name. Paddle’s BatchNorm statistics are not here but in `_parameters`.
paddle:
  api: paddle.nn.Layer._buffers
examples:
  - torch: |-
      layer = torch.nn.ReLU()
      layer.register_buffer('scale', torch.ones(2))
      result = dict(layer._buffers)
    paddle: |-
      layer = paddle.nn.ReLU()
      layer.register_buffer('scale', paddle.ones(2))
      result = dict(layer._buffers)
