api: torch.linalg.cross
description:
  zh: 成批地求三维向量的叉积。
  en: The cross products of batches of 3-vectors.
signature: (input, other, *, dim=-1, out=None)
paddle:
  api: paddle.linalg.cross
  signature: (x, y, axis=9, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 叉积左侧的三维向量。
      en: The 3-vectors on the left of the product.
  - torch: other
    paddle: y
    note:
      zh: 叉积右侧的三维向量。
      en: The 3-vectors on the right of the product.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 向量所在的维度；不指定时 PyTorch 取最后一维，Paddle 取第一个长度为 3 的维度。
      en: The dimension that holds the vectors. Left out, it is the last in PyTorch and the first of length 3 in Paddle.
    set: '-1'
  - torch: out
examples:
  - for: [dim]
    setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
    torch: result = torch.linalg.cross(a, b)
    paddle: result = paddle.linalg.cross(a, b, axis=-1)
  - title:
      zh: 需要广播的输入
      en: Inputs that broadcast
    setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
    torch: result = torch.linalg.cross(a, b, dim=-1)
    paddle: |-
      a, b = paddle.broadcast_tensors([a, b])
      result = paddle.linalg.cross(a, b, axis=-1)
  - for: [out]
    setup: |-
      x = torch.tensor([0.25, 0.5, 0.75])
      y = torch.tensor([0.5, 0.125, 0.25])
      out = torch.zeros_like(torch.linalg.cross(x, y))
    torch: result = torch.linalg.cross(x, y, out=out)
    paddle: result = paddle.assign(paddle.linalg.cross(x, y, axis=-1), out)
caveats:
  - note:
      zh: 漏写 `axis=-1` 时，批量大小恰好为 3 的输入会沿批量维求叉积，而且不报错。
      en: Without `axis=-1`, a batch of exactly 3 is crossed along the batch dimension, with no error.
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.linalg.cross(a, b)
      paddle: result = paddle.linalg.cross(a, b)
  - note:
      zh: Paddle 要求两个输入形状相同，不做广播。
      en: 'Paddle does not broadcast: the two inputs must have one shape.'
    example:
      setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
      torch: result = torch.linalg.cross(a, b, dim=-1)
      paddle: result = paddle.linalg.cross(a, b, axis=-1)
