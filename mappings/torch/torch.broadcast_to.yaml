api: torch.broadcast_to
description:
  zh: 按广播规则扩展到给定的形状。
  en: Broadcasts a tensor to a given shape.
signature: (input, size)
paddle:
  api: paddle.broadcast_to
  signature: (x, shape, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要广播的 Tensor。
      en: The tensor to broadcast.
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
        y = torch.broadcast_to(x, (2, 3))
        x.fill_(0.0)
        result = y
      paddle: |-
        y = paddle.broadcast_to(x, (2, 3))
        x.fill_(0.0)
        result = y
    remedy: |-
      y = x.as_strided((2, 3), (1, 0))
      x.fill_(0.0)
      result = y
