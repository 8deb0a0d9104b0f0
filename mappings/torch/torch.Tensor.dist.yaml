api: torch.Tensor.dist
description:
  zh: 求两个 Tensor 之差的 `p` 范数。
  en: The `p`-norm of the difference of two tensors.
signature: (other, p=2)
paddle:
  api: paddle.Tensor.dist
  signature: (y, p=2, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 减数，可以广播。
      en: The tensor subtracted; it is broadcast.
  - torch: p
    paddle: p
    note:
      zh: 范数的阶，可以是 0 或无穷大。
      en: The order of the norm, which may be 0 or infinite.
caveats:
  - shared: integer_meets_float
    example:
      setup: x, y = torch.tensor([1, 2]), torch.tensor([0.5, 1.5])
      torch: x.dist(y)
      paddle: x.dist(y)
  - shared: long_total_drifts
    when: {device: cpu}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000)
      torch: result = x.dist(x * 0)
      paddle: result = x.dist(x * 0)
