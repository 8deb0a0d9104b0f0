api: torch.linalg.eigvals
description:
  zh: 一般方阵的特征值，为复数，顺序不定。
  en: The eigenvalues of a general square matrix, complex and in no set order.
signature: (input, *, out=None)
paddle:
  api: paddle.linalg.eigvals
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 方阵，可以带批量维。
      en: A square matrix, or a batch of them.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros_like(torch.linalg.eigvals(x))
    torch: result = torch.linalg.eigvals(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.eigvals(x), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
