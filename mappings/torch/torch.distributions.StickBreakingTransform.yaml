api: torch.distributions.StickBreakingTransform
description:
  zh: 用折棍过程把 K 维向量变成 K+1 个和为 1 的概率。
  en: Turns a vector of K numbers into K+1 probabilities that sum to 1, by stick-breaking.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.StickBreakingTransform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.StickBreakingTransform()
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.StickBreakingTransform()
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
