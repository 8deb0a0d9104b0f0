api: torch.distributions.ExpTransform
description:
  zh: 变换 `y = exp(x)`。
  en: The transform `y = exp(x)`.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.ExpTransform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.ExpTransform()
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.ExpTransform()
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
