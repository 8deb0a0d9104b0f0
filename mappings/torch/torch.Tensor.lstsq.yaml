api: torch.Tensor.lstsq
description:
  zh: 以自身为右端项求最小二乘解；已从 PyTorch 移除，调用只会报错。
  en: The least-squares solution with this tensor as the right-hand side; removed from PyTorch, where calling it only raises.
state: removable
reason:
  zh: 取代它的是 `torch.linalg.lstsq`，系数矩阵改到了前面；旧代码中的调用要改写成 `paddle.linalg.lstsq`。
  en: '`torch.linalg.lstsq` replaces it and takes the coefficient matrix first. Rewrite old calls with `paddle.linalg.lstsq`.'
alternatives:
  - api: paddle.linalg.lstsq
    note:
      zh: '`b.lstsq(a).solution[:a.shape[1]]` 写成 `paddle.linalg.lstsq(a, b)[0]`。'
      en: Write `paddle.linalg.lstsq(a, b)[0]` for `b.lstsq(a).solution[:a.shape[1]]`.
  - api: paddle.Tensor.lstsq
    note:
      zh: 同名，但把自身当作系数矩阵，所以要写成 `a.lstsq(b)`；照搬会解出另一个方程组。
      en: It has the same name but takes its own tensor as the coefficient matrix, so write `a.lstsq(b)`. The old order solves another system.
