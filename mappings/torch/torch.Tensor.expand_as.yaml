api: torch.Tensor.expand_as
description:
  zh: 广播到另一个 Tensor 的形状。
  en: Broadcasts a tensor to another tensor's shape.
signature: (other)
paddle:
  api: paddle.Tensor.expand_as
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    keyword_alias: true
    note:
      zh: 提供目标形状的 Tensor，其数值不被使用。
      en: The tensor whose shape is taken; its values are not used.
probe:
  calls:
    - sample(1, 3).expand_as(sample(2, 3))
caveats:
  - shared: broadcast_copies
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([[1.0], [2.0]])
        other = torch.zeros(2, 3)
      torch: |-
        y = x.expand_as(other)
        x.fill_(0.0)
        result = y
      paddle: |-
        y = x.expand_as(other)
        x.fill_(0.0)
        result = y
    remedy: |-
      y = x.as_strided((2, 3), (1, 0))
      x.fill_(0.0)
      result = y
