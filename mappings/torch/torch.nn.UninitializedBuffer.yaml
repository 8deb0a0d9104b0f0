api: torch.nn.UninitializedBuffer
description:
  zh: 形状要到第一次前向计算才确定的缓冲区，供惰性层使用。
  en: A buffer whose shape is settled at the first forward pass, for lazy layers.
signature: (requires_grad=False, device=None, dtype=None, persistent=True)
prose:
  zh: 先注册为 `None`，知道形状后再赋值；载入权重之前必须已经赋值。
  en: Register `None`, and assign the tensor once its shape is known, which must be before weights are loaded.
examples:
  - torch: |-
      layer = torch.nn.Module()
      layer.register_buffer('mean', torch.nn.UninitializedBuffer())
      layer.mean.materialize((3,))
      layer.mean.zero_()
      result = layer.state_dict()['mean']
    paddle: |-
      layer = paddle.nn.Layer()
      layer.register_buffer('mean', None)
      layer.mean = paddle.zeros([3])
      result = layer.state_dict()['mean']
