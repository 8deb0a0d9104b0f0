api: torch.cross
description:
  zh: 成批地求三维向量的叉积。
  en: The cross products of batches of 3-vectors.
signature: (input, other, dim=None, *, out=None)
paddle:
  api: paddle.cross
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
    same_default: true
    note:
      zh: 向量所在的维度，默认是第一个长度为 3 的维度。
      en: The dimension that holds the vectors; by default the first of length 3.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([0.25, 0.5, 0.75])
      y = torch.tensor([0.5, 0.125, 0.25])
      out = torch.zeros(3)
    torch: result = torch.cross(x, y, out=out)
    paddle: result = paddle.assign(paddle.cross(x, y), out)
caveats:
  - shared: cross_no_broadcast
    example:
      setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
      torch: result = torch.cross(a, b, dim=-1)
      paddle: result = paddle.cross(a, b, axis=-1)
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        b = torch.tensor([0.5, -1.0, 2.0])
      torch: |-
        y = torch.cross(a, b, dim=0)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.cross(a, b, axis=0)
        y.sin().sum().backward()
        result = a.grad
