api: torch.lstsq
description:
  zh: 求线性方程组的最小二乘解；已从 PyTorch 移除，调用只会报错。
  en: The least-squares solution of a linear system; removed from PyTorch, where a call only raises.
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
      zh: 旧函数把右端项写在前面，Paddle 则把系数矩阵写在前面，照搬顺序会解出另一个方程组；请交换两个参数。示例的 PyTorch 一侧用的是取代它的 `torch.linalg.lstsq`。
      en: The old function took the right-hand side first. Paddle takes the matrix first, so the old order solves another system; swap the two. The example’s PyTorch half uses the successor, `torch.linalg.lstsq`.
    when:
      torch: absent
