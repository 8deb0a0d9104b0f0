api: torch.distributions.LKJCholesky
description:
  zh: 相关系数矩阵的 Cholesky 因子服从的 LKJ 分布。
  en: The LKJ distribution over Cholesky factors of correlation matrices.
signature: (dim, concentration=1.0, validate_args=None)
paddle:
  api: paddle.distribution.LKJCholesky
  signature: (dim=2, concentration=1.0, sample_method='onion')
params:
  - torch: dim
    paddle: dim
    note:
      zh: 矩阵的阶数。
      en: The order of the matrices.
  - torch: concentration
    paddle: concentration
    note:
      zh: 越大越接近单位矩阵；为 1 时各相关系数矩阵等可能。
      en: Larger values lean towards the identity; at 1 all correlation matrices are equally likely.
  - torch: validate_args
  - paddle: sample_method
    note:
      zh: 采样算法：`'onion'` 或 `'cvine'`；PyTorch 用前者。
      en: The sampling method, `'onion'` or `'cvine'`; PyTorch uses the first.
examples:
  - setup: value = torch.tensor([[1.0, 0.0], [0.6, 0.8]])
    torch: |-
      dist = torch.distributions.LKJCholesky(2, 1.5)
      result = dist.log_prob(value)
    paddle: |-
      dist = paddle.distribution.LKJCholesky(2, 1.5)
      result = dist.log_prob(value)
probe:
  calls:
    - torch.distributions.LKJCholesky(2, 1.5).log_prob(torch.tensor([[1.0, 0.0], [0.6, 0.8]]))
caveats:
  - note:
      zh: Paddle 不接受 Python 整数作 `concentration`。
      en: Paddle rejects a Python integer as `concentration`.
    if: isinstance(concentration, int)
    example:
      torch: |-
        dist = torch.distributions.LKJCholesky(2, 2)
        result = dist.sample([1]).shape
      paddle: |-
        dist = paddle.distribution.LKJCholesky(2, 2)
        result = dist.sample([1]).shape
    fix:
      arguments:
        concentration: concentration * 1.0
