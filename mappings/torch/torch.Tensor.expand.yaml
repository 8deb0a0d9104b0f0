api: torch.Tensor.expand
description:
  zh: 把长度为 1 的维度广播到更大的长度。
  en: Broadcasts dimensions of length 1 to a greater length.
signature: (*size, implicit=False)
paddle:
  api: paddle.Tensor.expand
  signature: (shape, name=None)
params:
  - torch: size
    paddle: shape
    keyword_alias: true
    note:
      zh: 目标形状，可以在前面增加维度；`-1` 表示该维不变。两边都可以逐个写出各维长度，如 `x.expand(2, 3)`。
      en: The shape to reach, which may add leading dimensions; `-1` keeps a dimension as it is. Both frameworks take the lengths one by one, as in `x.expand(2, 3)`.
  - torch: implicit
    action: drop
    note:
      zh: 内部使用的标记，表示这次扩展来自自动广播，不影响结果。
      en: An internal flag that marks the expansion as automatic broadcasting; it does not change the result.
examples:
  - note:
      zh: Paddle 同样接受逐个列出的整数。
      en: Paddle also takes the integers one by one.
    setup: x = torch.tensor([[1.0], [2.0]])
    torch: result = x.expand(2, -1, 3)
    paddle: result = x.expand(2, -1, 3)
caveats:
  - shared: broadcast_copies
    when:
      device: cpu
    example:
      setup: x = torch.tensor([[1.0], [2.0]])
      torch: |-
        y = x.expand(2, 3)
        x.fill_(0.0)
        result = y
      paddle: |-
        y = x.expand(2, 3)
        x.fill_(0.0)
        result = y
    remedy: |-
      y = x.as_strided((2, 3), (1, 0))
      x.fill_(0.0)
      result = y
