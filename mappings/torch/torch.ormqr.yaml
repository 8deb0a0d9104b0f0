api: torch.ormqr
description:
  zh: 用 Householder 反射表示的正交矩阵 Q 去乘另一个矩阵。
  en: Multiplies a matrix by the orthogonal Q that Householder reflections represent.
signature: (input, input2, input3, left=True, transpose=False, *, out=None)
paddle:
  api: paddle.linalg.ormqr
  signature: (x, tau, y, left=True, transpose=False, name=None)
recipe: paddle.linalg.ormqr(input.clone(), input2, input3, left, transpose)
params:
  - torch: input
    paddle: x
    note:
      zh: 对角线以下存放 Householder 向量的矩阵，如 `geqrf` 的第一个结果。
      en: The matrix with Householder vectors below its diagonal, such as the first result of `geqrf`.
  - torch: input2
    paddle: tau
    note:
      zh: 各次 Householder 反射的系数。
      en: The coefficient of each Householder reflection.
  - torch: input3
    paddle: y
    note:
      zh: 与 Q 相乘的矩阵。
      en: The matrix to multiply by Q.
  - torch: left
    paddle: left
    note:
      zh: Q 是否乘在左侧。
      en: Whether Q is on the left.
  - torch: transpose
    paddle: transpose
    note:
      zh: 是否改用 Q 的共轭转置。
      en: Whether to use the conjugate transpose of Q.
  - torch: out
examples:
  - title:
      zh: 行数多于列数
      en: More rows than columns
    setup: |-
      a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
      tau = torch.tensor([1.3123475, 1.5798578])
      other = torch.randn(3, 4)
    torch: result = torch.ormqr(a, tau, other)
    paddle: |-
      extra = a.shape[0] - a.shape[1]
      result = paddle.linalg.ormqr(F.pad(a, [0, 0, 0, extra]), F.pad(tau, [0, extra]), other)
  - for: [out]
    setup: |-
      a = torch.tensor([[-5.0, -2.2], [0.5, 0.4]])
      tau = torch.tensor([1.6, 0.0])
      other = torch.randn(2, 4)
      out = torch.empty(2, 4)
    torch: result = torch.ormqr(a, tau, other, out=out)
    paddle: result = paddle.assign(paddle.linalg.ormqr(a.clone(), tau, other), out)
probe:
  calls:
    - torch.ormqr(sample(3, 3), sample(3), sample(3, 2))
  inputs:
    input: torch.geqrf(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[0]
    input2: torch.geqrf(torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))[1]
    input3: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
caveats:
  - note:
      zh: 输入的行数多于列数时，PyTorch 使用完整的方阵 Q，Paddle 只构造它的前几列，于是报错；`transpose=True` 且 Q 在左侧时则不报错，但结果的行数偏少。
      en: For an input with more rows than columns, PyTorch uses the full square Q and Paddle only its leading columns, so it raises, or with `transpose=True` and Q on the left silently gives too few rows.
    if: input.shape[-2] > input.shape[-1]
    example:
      setup: |-
        a = torch.tensor([[-3.201562, -0.3123474], [0.7140202, 4.5719185], [0.11900336, -0.5156905]])
        tau = torch.tensor([1.3123475, 1.5798578])
        other = torch.randn(3, 4)
      torch: result = torch.ormqr(a, tau, other)
      paddle: result = paddle.linalg.ormqr(a, tau, other)
    fix:
      call: ormqr_like_torch
  - shared: diagonal_overwritten
    example:
      setup: |-
        a = torch.tensor([[-3.201562, -0.3123474, -2.4987803], [0.7140202, 4.5719185, 2.2352786], [0.11900336, -0.5156905, 1.417613]])
        tau = torch.tensor([1.3123475, 1.5798578, 0.0])
        other = torch.randn(3, 4)
      torch: |-
        torch.ormqr(a, tau, other)
        result = a
      paddle: |-
        paddle.linalg.ormqr(a, tau, other)
        result = a
  - shared: reflections_backward
    example:
      setup: |-
        a = torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]], requires_grad=True)
        tau, other = torch.tensor([0.2, 0.1, 0.0]), torch.ones(3, 2)
      torch: |-
        y = torch.ormqr(a, tau, other)
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.ormqr(a.clone(), tau, other)
        y.sin().sum().backward()
        result = a.grad
    fix:
      call: ormqr_like_torch
  - shared: reflections_batch_transposed
    example:
      setup: |-
        x = torch.randn(2, 2, 2, 2)
        tau = torch.randn(2, 2, 2)
        other = torch.randn(2, 2, 2, 2)
      torch: result = torch.ormqr(x, tau, other, transpose=True)
      paddle: result = paddle.linalg.ormqr(x.clone(), tau, other, transpose=True)
  - shared: non_finite_spread
    example:
      torch: torch.ormqr(torch.tensor([[-3.201562, -0.3123474, -2.4987803], [0.7140202, 4.5719185, 2.2352786], [0.11900336, -0.5156905, 1.417613]]), torch.tensor([1.3123475, float('inf'), float('-inf')]), torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]))
      paddle: paddle.linalg.ormqr(paddle.to_tensor([[-3.201562, -0.3123474, -2.4987803], [0.7140202, 4.5719185, 2.2352786], [0.11900336, -0.5156905, 1.417613]]).clone(), paddle.to_tensor([1.3123475, float('inf'), float('-inf')]), paddle.to_tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]]), True, False)
  - shared: reflections_not_conjugated
    example:
      setup: |-
        x, tau = torch.tensor([[1, 0], [1j, 1]]), torch.tensor([1 + 0j, 0j])
        other = torch.tensor([[1 + 0j], [2j]])
      torch: result = torch.ormqr(x, tau, other, transpose=True)
      paddle: result = paddle.linalg.ormqr(x.clone(), tau, other, transpose=True)
  - shared: fewer_reflections
    example:
      setup: x, tau, other = torch.randn(2, 3), torch.randn(2), torch.randn(2, 3)
      torch: result = torch.ormqr(x, tau, other)
      paddle: result = paddle.linalg.ormqr(x.clone(), tau, other)
