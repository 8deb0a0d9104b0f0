api: torch.cdist
description:
  zh: 求两组行向量两两之间的 p 范数距离。
  en: The p-norm distance between every pair of rows from two sets.
signature: (x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')
paddle:
  api: paddle.cdist
  signature: (x, y, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary', name=None)
params:
  - torch: x1
    paddle: x
    note:
      zh: 第一组点，形状为 `(*, P, M)`。
      en: The first set of points, of shape `(*, P, M)`.
  - torch: x2
    paddle: y
    note:
      zh: 第二组点，形状为 `(*, R, M)`。
      en: The second set of points, of shape `(*, R, M)`.
  - torch: p
    paddle: p
    note:
      zh: 距离的阶，2 即欧氏距离。
      en: The order of the distance; 2 is Euclidean.
  - torch: compute_mode
    paddle: compute_mode
    note:
      zh: 何时用更快但精度略低的矩阵乘法求欧氏距离；默认在某一组超过 25 个点时。
      en: When to find Euclidean distances by a faster, less exact matrix product; by default when a set has over 25 points.
caveats:
  - note:
      zh: 距离由矩阵乘法算出时（默认超过 25 个点时如此），重合的点在 Paddle 中得到 NaN 梯度；批量维需要广播时，反向传播还可能报错。
      en: When distances come from a matrix product, by default above 25 points, coinciding points give NaN gradients in Paddle, and the backward pass can raise if batches are broadcast.
    if: p == 2 and compute_mode != 'donot_use_mm_for_euclid_dist'
    inputs: [gradient]
    example:
      setup: x = torch.eye(30, requires_grad=True)
      torch: |-
        torch.cdist(x, x).sum().backward()
        result = x.grad
      paddle: |-
        paddle.cdist(x, x).sum().backward()
        result = x.grad
    fix:
      arguments:
        compute_mode: "'donot_use_mm_for_euclid_dist'"
  - note:
      zh: 距离由矩阵乘法算出时，无穷大的距离在 Paddle 中变成一个有限的大数。
      en: When distances come from a matrix product, an infinite one comes out as a large finite number in Paddle.
    if: p == 2 and compute_mode != 'donot_use_mm_for_euclid_dist'
    inputs: [infinite]
    example:
      torch: torch.cdist(torch.tensor([[float('inf')]]), torch.tensor([[-8.87]]), compute_mode='use_mm_for_euclid_dist')
      paddle: paddle.cdist(paddle.to_tensor([[float('inf')]]), paddle.to_tensor([[-8.87]]), compute_mode='use_mm_for_euclid_dist')
