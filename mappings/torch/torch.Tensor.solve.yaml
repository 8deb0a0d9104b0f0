api: torch.Tensor.solve
description:
  zh: 解线性方程组 `A @ X = B`；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves the linear system `A @ X = B`; removed from current PyTorch, so this is for old code.
signature: (A)
paddle:
  api: paddle.linalg.solve
  signature: (x, y, left=True, name=None, *, out=None)
params:
  - torch: A
    paddle: x
    keyword_alias: true
    note:
      zh: 系数矩阵，在 Paddle 中排在最前面。
      en: The coefficient matrix, which comes first in Paddle.
  - paddle: y
    set: self
    note:
      zh: 方程组的右端项，即原来调用方法的 Tensor。
      en: The right-hand side, which is the tensor that the method was called on.
  - paddle: left
    note:
      zh: 求解 `A @ X = B` 还是 `X @ A = B`，默认是前者。
      en: Whether to solve `A @ X = B`, the default, or `X @ A = B`.
  - paddle: out
    note:
      zh: 用来接收解的已有 Tensor。
      en: An existing tensor that takes the solution.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回解和 LU 分解，Paddle 只返回解。
    en: PyTorch returns the solution and the LU factors; Paddle only the solution.
prose:
  zh: '`b.solve(a)` 不能照搬：Paddle 的同名方法把自身当作系数矩阵，要沿用它须交换参数顺序，写成 `a.solve(b)`。'
  en: '`b.solve(a)` cannot be copied: Paddle''s method of this name takes its own tensor for the coefficient matrix, so to keep it, swap the order and write `a.solve(b)`.'
examples:
  - for: [returns]
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0], [2.0]])
    torch: result = b.solve(a).solution
    paddle: result = paddle.linalg.solve(a, b)
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0], [2.0]])
    torch: result = torch.linalg.solve(a, b)
    paddle: result = paddle.linalg.solve(a, b)
caveats:
  - note:
      zh: 在新版 PyTorch 中运行旧写法只会报错；要对照两边的结果，可以用取代它的 `torch.linalg.solve`。
      en: The old call only raises in current PyTorch. To compare results, use its successor, `torch.linalg.solve`.
    when:
      torch: absent
