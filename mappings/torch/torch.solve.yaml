api: torch.solve
description:
  zh: 解线性方程组，右端项写在系数矩阵之前；已从 PyTorch 移除。
  en: Solves a linear system, with the right-hand side before the matrix; removed from PyTorch.
signature: (input, A)
examples:
  - title:
      zh: 旧写法 `torch.solve(b, a).solution`
      en: Formerly `torch.solve(b, a).solution`
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0], [2.0]])
    torch: result = torch.linalg.solve(a, b)
    paddle: result = paddle.linalg.solve(a, b)
caveats:
  - note:
      zh: PyTorch 已移除它，旧写法 `torch.solve(b, a)` 只会报错，示例改用 `torch.linalg.solve(a, b)`。新函数和 Paddle 都把系数矩阵放在前面，并且只返回解，不返回 LU 分解。
      en: PyTorch has dropped it and the old `torch.solve(b, a)` only raises, so the example uses `torch.linalg.solve(a, b)`. The new function and Paddle take the matrix first, and return the solution without the LU factors.
    when:
      torch: absent
