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
      zh: 向量所在的维度。
      en: The dimension that holds the vectors.
    set: '-1'
  - torch: out
examples:
  - for: [dim]
    setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
    torch: result = torch.linalg.cross(a, b)
    paddle: result = paddle.linalg.cross(a, b, axis=-1)
  - for: [out]
    setup: |-
      x = torch.tensor([0.25, 0.5, 0.75])
      y = torch.tensor([0.5, 0.125, 0.25])
      out = torch.zeros(3)
    torch: result = torch.linalg.cross(x, y, out=out)
    paddle: result = paddle.assign(paddle.linalg.cross(x, y, axis=-1), out)
caveats:
  - note:
      zh: 不指定维度时，PyTorch 取最后一维，Paddle 取第一个长度为 3 的维度，批量大小恰好为 3 时结果就不同，且不报错。请写明 `axis=-1`。
      en: Given no dimension, PyTorch takes the last and Paddle the first of length 3, so a batch of exactly 3 silently gives another result. Write `axis=-1`.
    if: "'dim' not in passed and 3 in input.shape[:-1]"
    example:
      setup: a, b = torch.randn(3, 3), torch.randn(3, 3)
      torch: result = torch.linalg.cross(a, b)
      paddle: result = paddle.linalg.cross(a, b)
    avoided: true
  - shared: cross_no_broadcast
    example:
      setup: a, b = torch.randn(4, 3), torch.randn(1, 3)
      torch: result = torch.linalg.cross(a, b, dim=-1)
      paddle: result = paddle.linalg.cross(a, b, axis=-1)
  - shared: one_input_gradient_crash
    when:
      device: cpu
    example:
      setup: |-
        a = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
        b = torch.tensor([0.5, -1.0, 2.0])
      torch: |-
        y = torch.linalg.cross(a, b)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.cross(a, b, axis=-1)
        y.sin().sum().backward()
        result = a.grad
