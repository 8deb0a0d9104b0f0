api: torch.lstsq
description:
  zh: 求最小二乘解，右端项写在系数矩阵之前；已从 PyTorch 移除。
  en: The least-squares solution, with the right-hand side before the matrix; removed from PyTorch.
signature: (input, A)
examples:
  - title:
      zh: 旧写法 `torch.lstsq(b, a).solution[:a.shape[1]]`
      en: Formerly `torch.lstsq(b, a).solution[:a.shape[1]]`
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = torch.linalg.lstsq(a, b).solution
    paddle: result = paddle.linalg.lstsq(a, b)[0]
caveats:
  - note:
      zh: PyTorch 已移除它，调用只会报错，示例的 PyTorch 一侧用的是取代它的 `torch.linalg.lstsq`。新函数和 Paddle 都把系数矩阵放在前面，同名的 `paddle.Tensor.lstsq` 也是如此，照搬顺序会解出另一个方程组。
      en: PyTorch has dropped it, and calling it only raises, so the examples’ PyTorch halves use its successor, `torch.linalg.lstsq`. The new function and Paddle take the matrix first, as does `paddle.Tensor.lstsq`; the old order solves another system.
    when:
      torch: absent
