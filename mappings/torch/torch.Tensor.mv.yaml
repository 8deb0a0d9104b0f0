api: torch.Tensor.mv
description:
  zh: 矩阵乘以向量。
  en: Multiplies a matrix by a vector.
signature: (vec)
paddle:
  api: paddle.Tensor.mv
  signature: (vec, name=None)
params:
  - torch: vec
    paddle: vec
    note:
      zh: 长度为 `m` 的向量。
      en: The vector, of length `m`.
probe:
  calls:
    - sample(2, 3).mv(sample(3))
