api: torch.distributions.CorrCholeskyTransform
description:
  zh: 把向量变成相关矩阵的 Cholesky 因子。
  en: Maps a vector to the Cholesky factor of a correlation matrix.
state: missing
reason:
  zh: Paddle 没有这个变换。把 `tanh` 之后的值填入严格下三角，再逐行按剩余的长度缩放，使每行的范数为 1；只需采样时用 `paddle.distribution.LKJCholesky`。
  en: Paddle lacks this transform. Fill the strict lower triangle with the `tanh` of the values, and scale along each row by the length that remains, so that each row has norm 1; only to sample, use `paddle.distribution.LKJCholesky`.
signature: (cache_size=0)
