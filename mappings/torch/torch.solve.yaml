api: torch.solve
description:
  zh: 解线性方程组 `A @ X = B`；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Solves the linear system `A @ X = B`; removed from current PyTorch, so this is for old code.
signature: (input, A)
prose:
  zh: 旧写法把右端项放在前面，并返回解和 LU 分解；`paddle.linalg.solve` 把系数矩阵放在前面，只返回解。
  en: The old call takes the right-hand side first, and returns the solution with the LU factors. `paddle.linalg.solve` takes the matrix first, and returns only the solution.
examples:
  - setup: |-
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
