api: torch.linalg.matrix_rank
description:
  zh: 矩阵的数值秩，即超过阈值的奇异值的个数。
  en: 'The numerical rank of a matrix: how many singular values exceed a threshold.'
signature: (input, *, atol=None, rtol=None, hermitian=False, out=None)
paddle:
  api: paddle.linalg.matrix_rank
  signature: (x, tol=None, hermitian=False, atol=None, rtol=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: A matrix, or a batch of them.
  - torch: atol
    paddle: atol
    note:
      zh: 不超过这个绝对阈值的奇异值视为 0。
      en: Singular values up to this absolute threshold count as 0.
  - torch: rtol
    paddle: rtol
    note:
      zh: 相对于最大奇异值的阈值；默认是机器精度乘以矩阵较长一边的长度。
      en: The threshold relative to the largest singular value; by default machine epsilon times the longer side of the matrix.
  - torch: hermitian
    paddle: hermitian
    note:
      zh: 是否把输入当作对称或厄米矩阵，只读取下三角。
      en: Whether to take the input as symmetric or Hermitian and read only its lower triangle.
  - torch: out
  - paddle: tol
    note:
      zh: 绝对阈值的旧写法，不能与 `atol`、`rtol` 同时给出。
      en: The older form of the absolute threshold, not to be given with `atol` or `rtol`.
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = torch.empty((), dtype=torch.int64)
    torch: result = torch.linalg.matrix_rank(x, out=out)
    paddle: result = paddle.assign(paddle.linalg.matrix_rank(x), out)
probe:
  inputs:
    input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
overloads:
  - signature: (input, tol, hermitian=False, *, out=None)
    paddle:
      api: paddle.linalg.matrix_rank
      signature: (x, tol=None, hermitian=False, atol=None, rtol=None, name=None)
    params:
      - torch: input
        paddle: x
        note:
          zh: 矩阵，可以带批量维。
          en: A matrix, or a batch of them.
      - torch: tol
        paddle: tol
        note:
          zh: 绝对阈值的旧写法，不能与 `atol`、`rtol` 同时给出。
          en: The older form of the absolute threshold, not to be given with `atol` or `rtol`.
      - torch: hermitian
        paddle: hermitian
        note:
          zh: 是否把输入当作对称或厄米矩阵，只读取下三角。
          en: Whether to take the input as symmetric or Hermitian and read only its lower triangle.
      - torch: out
      - paddle: atol
        note:
          zh: 不超过这个绝对阈值的奇异值视为 0。
          en: Singular values up to this absolute threshold count as 0.
      - paddle: rtol
        note:
          zh: 相对于最大奇异值的阈值；默认是机器精度乘以矩阵较长一边的长度。
          en: The threshold relative to the largest singular value; by default machine epsilon times the longer side of the matrix.
    examples:
      - for: [out]
        setup: |-
          a = torch.arange(1.0, 13.0).reshape(4, 3)
          out = torch.empty((), dtype=torch.int64)
        torch: result = torch.linalg.matrix_rank(a, 2.0, out=out)
        paddle: result = paddle.assign(paddle.linalg.matrix_rank(a, 2.0), out)
    probe:
      inputs:
        input: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
        tol: '2.5'
