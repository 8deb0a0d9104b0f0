api: torch.pca_lowrank
description:
  zh: 用随机算法做主成分分析，返回 `(U, S, V)`，V 的各列是主方向。
  en: Principal component analysis by a randomised method, as `(U, S, V)` with the principal directions in the columns of V.
signature: (A, q=None, center=True, niter=2)
paddle:
  api: paddle.linalg.pca_lowrank
  signature: (x, q=None, center=True, niter=2, name=None)
params:
  - torch: A
    paddle: x
    note:
      zh: 数据矩阵，每行一个样本。
      en: The data, one sample a row.
  - torch: q
    paddle: q
    note:
      zh: 保留多少个主成分，默认为 `min(6, m, n)`。
      en: How many components to keep; by default `min(6, m, n)`.
  - torch: center
    paddle: center
    note:
      zh: 是否先减去各列的均值。
      en: Whether to subtract the mean of each column first.
  - torch: niter
    paddle: niter
    note:
      zh: 子空间迭代的次数，越多越准确。
      en: How many subspace iterations to run; more are more accurate.
examples:
  - setup: a = torch.randn(8, 2) @ torch.randn(2, 5)
    torch: |-
      u, s, v = torch.pca_lowrank(a, q=2)
      result = (u * s) @ v.mT
    paddle: |-
      u, s, v = paddle.linalg.pca_lowrank(a, q=2)
      result = (u * s) @ v.mT
  - title:
      zh: 不做中心化
      en: Without centring
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = torch.pca_lowrank(a, q=2, center=False, niter=3)[1]
    paddle: result = paddle.linalg.pca_lowrank(a, q=2, center=False, niter=3)[1]
probe:
  skip:
    zh: 奇异向量来自随机投影，且只确定到符号，所以改由示例比较重构出的矩阵。
    en: The singular vectors come from a random projection and are defined only up to sign, so the examples compare reconstructions instead.
caveats:
  - shared: singular_vector_signs
