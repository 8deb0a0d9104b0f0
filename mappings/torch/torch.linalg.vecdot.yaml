api: torch.linalg.vecdot
description:
  zh: 沿一个维度成批地求点积，第一个操作数先取共轭。
  en: Batched dot products along one dimension, conjugating the first operand.
signature: (x, y, *, dim=-1, out=None)
paddle:
  api: paddle.linalg.vecdot
  signature: (x, y, axis=-1, name=None)
params:
  - torch: x
    paddle: x
    note:
      zh: 第一批向量，复数会取共轭。
      en: The first batch of vectors, conjugated if complex.
  - torch: y
    paddle: y
    note:
      zh: 第二批向量，可与第一批广播。
      en: The second batch, which broadcasts with the first.
  - torch: dim
    paddle: axis
    note:
      zh: 向量所在的维度。
      en: The dimension that holds the vectors.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.zeros(2)
    torch: result = torch.linalg.vecdot(x, y, out=out)
    paddle: result = paddle.assign(paddle.linalg.vecdot(x, y), out)
