api: torch.Tensor.cross
description:
  zh: 成批地求三维向量的叉积。
  en: The cross products of batches of 3-vectors.
signature: (other, dim=None)
paddle:
  api: paddle.Tensor.cross
  signature: (y, axis=9, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 叉积右侧的三维向量。
      en: The 3-vectors on the right of the product.
  - torch: dim
    paddle: axis
    keyword_alias: true
    same_default: true
    note:
      zh: 向量所在的维度，默认是第一个长度为 3 的维度。
      en: The dimension that holds the vectors; by default the first of length 3.
examples:
  - title:
      zh: 需要广播的输入
      en: Inputs that broadcast
    setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
    torch: result = a.cross(b, dim=-1)
    paddle: |-
      a, b = paddle.broadcast_tensors([a, b])
      result = a.cross(b, axis=-1)
caveats:
  - note:
      zh: Paddle 要求两个输入形状相同，不做广播。
      en: 'Paddle does not broadcast: the two inputs must have one shape.'
    example:
      setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
      torch: result = a.cross(b, dim=-1)
      paddle: result = a.cross(b, axis=-1)
