api: torch.Tensor.lstsq
description:
  zh: 求线性方程组的最小二乘解；已从 PyTorch 移除，调用只会报错。
  en: The least-squares solution of a linear system; removed from PyTorch, where a call only raises.
signature: (A)
examples:
  - title:
      zh: 旧写法 `b.lstsq(a).solution[:a.shape[1]]`
      en: Formerly `b.lstsq(a).solution[:a.shape[1]]`
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      b = torch.tensor([[1.0], [2.0], [4.0]])
    torch: result = torch.linalg.lstsq(a, b).solution
    paddle: result = paddle.linalg.lstsq(a, b)[0]
caveats:
  - note:
      zh: 旧方法的自身是右端项，Paddle 则把系数矩阵写在前面，照搬顺序会解出另一个方程组；请交换两者。示例的 PyTorch 一侧用的是取代它的 `torch.linalg.lstsq`。
      en: The old method was called on the right-hand side. Paddle takes the matrix first, so the old order solves another system; swap the two. The example’s PyTorch half uses the successor, `torch.linalg.lstsq`.
    when:
      torch: absent
alternatives:
  - api: paddle.Tensor.lstsq
    note:
      zh: 同名，但把自身当作系数矩阵，所以要写成 `a.lstsq(b)`。
      en: It has the same name but takes its own tensor as the matrix, so write `a.lstsq(b)`.
