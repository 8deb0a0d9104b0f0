api: torch.solve
description:
  zh: 解线性方程组 `A @ X = B`；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves the linear system `A @ X = B`; removed from current PyTorch, so this is for old code.
signature: (input, A)
paddle:
  api: paddle.linalg.solve
  signature: (x, y, left=True, name=None, *, out=None)
params:
  - torch: input
    paddle: y
    note:
      zh: 方程组的右端项。
      en: The right-hand side.
  - torch: A
    paddle: x
    keyword_alias: true
    note:
      zh: 系数矩阵。
      en: The coefficient matrix.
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
  zh: 两边的参数顺序相反：旧写法把右端项放在前面，Paddle 把系数矩阵放在前面。
  en: 'The order of the arguments is reversed: the old call has the right-hand side first, and Paddle the coefficient matrix.'
examples:
  - for: [returns]
    setup: |-
      a = torch.tensor([[2.0, 1.0], [0.0, 3.0]])
      b = torch.tensor([[1.0], [2.0]])
    torch: result = torch.solve(b, a).solution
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
