api: torch.svd_lowrank
description:
  zh: 用随机算法近似求出前 `q` 个奇异值和奇异向量，返回 `(U, S, V)`。
  en: Approximates the leading `q` singular values and vectors by a randomised method, as `(U, S, V)`.
signature: (A, q=6, niter=2, M=None)
paddle:
  api: paddle.linalg.svd_lowrank
  signature: (x, q=None, niter=2, M=None, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 矩阵，可以带批量维。
      en: A matrix, or a batch of them.
  - torch: q
    paddle: q
    same_default: true
    note:
      zh: 保留多少个奇异值，宜略大于估计的秩。
      en: How many singular values to keep; best a little above the expected rank.
  - torch: niter
    paddle: niter
    note:
      zh: 子空间迭代的次数，越多越准确。
      en: How many subspace iterations to run; more are more accurate.
  - torch: M
    paddle: M
    note:
      zh: 分解前从输入中减去的均值。
      en: A mean to subtract from the input first.
examples:
  - title:
      zh: 常见写法
      en: The usual call
    setup: a = torch.randn(8, 2) @ torch.randn(2, 5)
    torch: |-
      u, s, v = torch.svd_lowrank(a, q=2)
      result = (u * s) @ v.mT
    paddle: |-
      u, s, v = paddle.linalg.svd_lowrank(a, q=2)
      result = (u * s) @ v.mT
  - title:
      zh: 默认的 `q`
      en: The default `q`
    setup: a = torch.randn(8, 5)
    torch: result = torch.svd_lowrank(a)[1]
    paddle: result = paddle.linalg.svd_lowrank(a)[1]
  - title:
      zh: 先减去均值
      en: Subtracting the mean first
    setup: |-
      a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
      mean = torch.ones(3, 2)
    torch: result = torch.svd_lowrank(a, q=2, niter=3, M=mean)[1]
    paddle: result = paddle.linalg.svd_lowrank(a, q=2, niter=3, M=mean)[1]
probe:
  skip:
    zh: 奇异向量来自随机投影，且只确定到符号，所以改由示例比较重构出的矩阵。
    en: The singular vectors come from a random projection and are defined only up to sign, so the examples compare reconstructions instead.
caveats:
  - note:
      zh: '`q` 大于矩阵较短的一边时 Paddle 报错，PyTorch 则照常计算。'
      en: Paddle raises where `q` exceeds the shorter side of the matrix, which PyTorch accepts.
    if: q > min(A.shape[-2:])
    example:
      setup: a = torch.randn(8, 2) @ torch.randn(2, 5)
      torch: result = torch.svd_lowrank(a, q=6)[1]
      paddle: result = paddle.linalg.svd_lowrank(a, q=6)[1]
    fix:
      arguments:
        q: min(q, *A.shape[-2:])
