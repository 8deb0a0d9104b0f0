api: torch.distributions.PowerTransform
description:
  zh: 变换 `y = x ** exponent`。
  en: The transform `y = x ** exponent`.
signature: (exponent, cache_size=0)
paddle:
  api: paddle.distribution.PowerTransform
  signature: (power)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: exponent
    paddle: power
    differs: type
    note:
      zh: 指数；PyTorch 还接受 Python 数，Paddle 只接受 Tensor。
      en: The exponent; PyTorch also takes a Python number, Paddle only a tensor.
    convert: exponent if paddle.is_tensor(exponent) else paddle.to_tensor(float(exponent))
  - torch: cache_size
examples:
  - for: [exponent]
    setup: x = torch.tensor([0.5, 2.0])
    torch: |-
      t = torch.distributions.PowerTransform(2.0)
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.PowerTransform(paddle.to_tensor(2.0))
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
caveats:
  - note:
      zh: 整数的幂溢出时，两个框架给出不同的值。
      en: When a power of integers overflows, the frameworks give different values.
    if: torch.is_tensor(exponent) and not exponent.is_floating_point()
    inputs: [large]
    example:
      torch: |-
        m = torch.distributions.PowerTransform(torch.tensor([100000], dtype=torch.int32))
        m(torch.tensor([6], dtype=torch.int32))
      paddle: |-
        m = paddle.distribution.PowerTransform(paddle.to_tensor([100000], dtype=paddle.int32))
        m(paddle.to_tensor([6], dtype=paddle.int32))
