api: torch.distributions.ComposeTransform
description:
  zh: 把多个变换依次连成一个。
  en: Chains several transforms into one.
signature: (parts, cache_size=0)
paddle:
  api: paddle.distribution.ChainTransform
  signature: (transforms)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: parts
    paddle: transforms
    note:
      zh: 按施加顺序排列的变换。
      en: The transforms, in the order in which they apply.
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.ComposeTransform([torch.distributions.TanhTransform(), torch.distributions.ExpTransform()])
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.ChainTransform([paddle.distribution.TanhTransform(), paddle.distribution.ExpTransform()])
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
probe:
  inputs:
    parts: '[torch.distributions.TanhTransform(), torch.distributions.ExpTransform()]'
