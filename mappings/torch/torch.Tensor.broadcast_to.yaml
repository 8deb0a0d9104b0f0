api: torch.Tensor.broadcast_to
description:
  zh: 按广播规则扩展到给定的形状。
  en: Broadcasts a tensor to a given shape.
signature: (size)
paddle:
  api: paddle.Tensor.broadcast_to
  signature: (shape, name=None)
params:
  - torch: size
    paddle: shape
    keyword_alias: true
    note:
      zh: 目标形状，可以在前面增加维度；`-1` 表示该维不变。
      en: The shape to reach, which may add leading dimensions; `-1` keeps a dimension as it is.
caveats:
  - shared: broadcast_copies
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0], [2.0]])
      torch: |-
        y = x.broadcast_to((2, 3))
        x.fill_(0.0)
        result = y
      paddle: |-
        y = x.broadcast_to((2, 3))
        x.fill_(0.0)
        result = y
    remedy: |-
      y = x.as_strided((2, 3), (1, 0))
      x.fill_(0.0)
      result = y
  - note:
      zh: 逐个列出三个或更多整数时 Paddle 报错，形状要写成列表或元组。
      en: Paddle raises on three or more integers given one by one; write the shape as a list or tuple.
    if: "'*size' in passed and len(size) > 2"
    avoided: true
    example:
      setup: x = torch.tensor([[1.0], [2.0]])
      torch: result = x.broadcast_to(4, 2, 3)
      paddle: result = x.broadcast_to(4, 2, 3)
