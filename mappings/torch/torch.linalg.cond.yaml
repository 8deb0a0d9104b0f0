api: torch.linalg.cond
description:
  zh: 矩阵的条件数。
  en: The condition number of a matrix.
signature: (input, p=None, *, out=None)
paddle:
  api: paddle.linalg.cond
  signature: (x, p=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: A matrix, or a batch of them.
  - torch: p
    paddle: p
    note:
      zh: 条件数所依据的矩阵范数，默认为 2 范数。
      en: The matrix norm it is based on; the 2-norm by default.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.zeros(())
    torch: result = torch.linalg.cond(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.cond(x), out)
caveats:
  - shared: non_finite_spread
    example:
      torch: torch.linalg.cond(torch.tensor([[-5.0, float('nan'), -2.5], [15.0, -5.0, 10.0], [-2.5, 20.0, -15.0]]), p=float('-inf'))
      paddle: paddle.linalg.cond(paddle.to_tensor([[-5.0, float('nan'), -2.5], [15.0, -5.0, 10.0], [-2.5, 20.0, -15.0]]), p=float('-inf'))
  - shared: singular_factors_differ
    if: (torch.linalg.matrix_rank(input) < min(input.shape[-2:])).any()
    example:
      torch: torch.linalg.cond(torch.tensor([[(1+1j), (1+1j)], [(1+1j), (1+1j)]]))
      paddle: paddle.linalg.cond(paddle.to_tensor([[(1+1j), (1+1j)], [(1+1j), (1+1j)]]))
  - note:
      zh: 矩阵奇异而 `p` 需要求逆时，Paddle 报错，PyTorch 则返回无穷大。
      en: On a singular matrix, with a `p` that needs the inverse, Paddle raises where PyTorch returns infinity.
    if: p not in (None, 2, -2)
    inputs: [tied, boundary]
    example:
      setup: a = torch.tensor([[1.0, 2.0], [3.0, 6.0]])
      torch: result = torch.linalg.cond(a, 1)
      paddle: result = paddle.linalg.cond(a, 1)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
