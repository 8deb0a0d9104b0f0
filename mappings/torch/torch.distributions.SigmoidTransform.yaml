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
caveats:
  - note:
      zh: 对恰好为 0 或 1 的值求逆时，Paddle 得到无穷大；PyTorch 先把输入限制在两者之间，结果是有限的。
      en: Inverting exactly 0 or 1, Paddle gives infinities; PyTorch clamps the input between them first, and stays finite.
    inputs: [boundary]
    example:
      setup: y = torch.tensor([0.0, 0.5, 1.0])
      torch: result = torch.distributions.SigmoidTransform().inv(y)
      paddle: result = paddle.distribution.SigmoidTransform().inverse(y)
    fix:
      call: ClippedSigmoidTransform
    remedy: result = ClippedSigmoidTransform().inverse(y)
