api: torch.lobpcg
description:
  zh: 用迭代法求对称正定矩阵最大或最小的几个特征值及其特征向量。
  en: Iteratively finds a few of the largest or smallest eigenpairs of a symmetric positive-definite matrix.
signature: (A, k=None, B=None, X=None, n=None, iK=None, niter=None, tol=None, largest=None, method=None, tracker=None, ortho_iparams=None, ortho_fparams=None, ortho_bparams=None)
prose:
  zh: 下面的写法先做完整的特征分解再截取，只适合放得下的稠密矩阵，也不涵盖带 `B` 的广义特征值问题。
  en: This recipe takes a full eigendecomposition and slices it. It suits only dense matrices that fit in memory, and does not cover the generalised problem with `B`.
examples:
  - note:
      zh: '`eigh` 的特征值从小到大排列，所以先倒序。特征向量的符号不唯一，最后一行把它们乘回矩阵，两边才能比较。'
      en: '`eigh` sorts the eigenvalues upwards, so they are reversed first. The signs of eigenvectors are arbitrary; the last line multiplies them back so that the halves can be compared.'
    setup: |-
      m = torch.randn(8, 8, dtype=torch.float64)
      a = m @ m.T + torch.eye(8)
    torch: |-
      values, vectors = torch.lobpcg(a, k=2)
      result = (vectors * values) @ vectors.mT
    paddle: |-
      values, vectors = paddle.linalg.eigh(a)
      values, vectors = values.flip(-1)[:2], vectors.flip(-1)[:, :2]
      result = (vectors * values) @ vectors.mT
