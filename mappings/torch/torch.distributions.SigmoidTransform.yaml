api: torch.distributions.SigmoidTransform
description:
  zh: 变换 `y = sigmoid(x)`。
  en: The transform `y = sigmoid(x)`.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.SigmoidTransform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.SigmoidTransform()
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.SigmoidTransform()
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
  - title:
      zh: 对 0 和 1 求逆
      en: Inverting 0 and 1
    setup: y = torch.tensor([0.0, 0.5, 1.0])
    torch: result = torch.distributions.SigmoidTransform().inv(y)
    paddle: |-
      limits = paddle.finfo(y.dtype)
      result = paddle.distribution.SigmoidTransform().inverse(y.clip(limits.tiny, 1 - limits.eps))
caveats:
  - note:
      zh: 求逆时 PyTorch 先把输入限制在 0 和 1 之间，结果有限；Paddle 在 0 和 1 处给出无穷大。
      en: PyTorch clamps the input inside 0 and 1 before inverting, so the result is finite. Paddle gives infinities at 0 and 1.
    example:
      setup: y = torch.tensor([0.0, 0.5, 1.0])
      torch: result = torch.distributions.SigmoidTransform().inv(y)
      paddle: result = paddle.distribution.SigmoidTransform().inverse(y)
