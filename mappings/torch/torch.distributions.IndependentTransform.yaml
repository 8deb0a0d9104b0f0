api: torch.distributions.IndependentTransform
description:
  zh: 把一个变换末尾的若干批量维视为事件维。
  en: Treats the last batch dimensions of a transform as event dimensions.
signature: (base_transform, reinterpreted_batch_ndims, cache_size=0)
paddle:
  api: paddle.distribution.IndependentTransform
  signature: (base, reinterpreted_batch_rank)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: base_transform
    paddle: base
    note:
      zh: 被包装的变换。
      en: The transform to wrap.
  - torch: reinterpreted_batch_ndims
    paddle: reinterpreted_batch_rank
    note:
      zh: 雅可比行列式的对数在末尾多少维上求和。
      en: How many last dimensions the log-Jacobian is summed over.
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.IndependentTransform(torch.distributions.ExpTransform(), 1)
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.IndependentTransform(paddle.distribution.ExpTransform(), 1)
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
probe:
  inputs:
    base_transform: torch.distributions.ExpTransform()
    reinterpreted_batch_ndims: '1'
