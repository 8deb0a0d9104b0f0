api: torch.distributions.StackTransform
description:
  zh: 对一个维度上的各个切片分别施加不同的变换。
  en: Applies a different transform to each slice along a dimension.
signature: (tseq, dim=0, cache_size=0)
paddle:
  api: paddle.distribution.StackTransform
  signature: (transforms, axis=0)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: tseq
    paddle: transforms
    note:
      zh: 各切片对应的变换。
      en: The transform for each slice.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度切片。
      en: The dimension to slice along.
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.StackTransform([torch.distributions.ExpTransform(), torch.distributions.TanhTransform()], dim=0)
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.StackTransform([paddle.distribution.ExpTransform(), paddle.distribution.TanhTransform()], axis=0)
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
probe:
  inputs:
    tseq: '[torch.distributions.ExpTransform(), torch.distributions.TanhTransform()]'
    forward: torch.tensor([[0.5, -1.0], [1.5, 0.2]])
