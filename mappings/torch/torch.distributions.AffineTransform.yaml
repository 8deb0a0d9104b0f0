api: torch.distributions.AffineTransform
description:
  zh: 变换 `y = loc + scale * x`。
  en: The transform `y = loc + scale * x`.
signature: (loc, scale, event_dim=0, cache_size=0)
paddle:
  api: paddle.distribution.AffineTransform
  signature: (loc, scale)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: loc
    paddle: loc
    differs: type
    note:
      zh: 平移量；PyTorch 还接受 Python 数，Paddle 只接受 Tensor。
      en: The shift; PyTorch also takes a Python number, Paddle only a tensor.
    convert: loc if paddle.is_tensor(loc) else paddle.to_tensor(float(loc))
  - torch: scale
    paddle: scale
    differs: type
    note:
      zh: 缩放倍数；PyTorch 还接受 Python 数，Paddle 只接受 Tensor。
      en: The factor; PyTorch also takes a Python number, Paddle only a tensor.
    convert: scale if paddle.is_tensor(scale) else paddle.to_tensor(float(scale))
  - torch: event_dim
    action: rewrite
    note:
      zh: 末尾有多少维属于同一个事件，雅可比行列式的对数在这些维上求和。
      en: How many last dimensions form one event; the log-Jacobian is summed over them.
    convert: paddle.distribution.IndependentTransform(result, event_dim)
  - torch: cache_size
examples:
  - for: [loc, scale]
    title:
      zh: 传入 Python 数值
      en: Python numbers
    setup: x = torch.tensor([0.5, 2.0])
    torch: result = torch.distributions.AffineTransform(1.0, 2.0)(x)
    paddle: result = paddle.distribution.AffineTransform(paddle.to_tensor(1.0), paddle.to_tensor(2.0))(x)
  - for: [loc, scale]
    title:
      zh: 逆变换和雅可比行列式
      en: The inverse and the Jacobian
    setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.AffineTransform(1.0, 2.0)
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.AffineTransform(paddle.to_tensor(1.0), paddle.to_tensor(2.0))
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x).expand_as(x)
  - for: [event_dim]
    title:
      zh: 包上一层 `IndependentTransform`
      en: Wrap it in `IndependentTransform`
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      x = torch.tensor([0.5, 2.0])
    torch: |-
      t = torch.distributions.AffineTransform(loc, scale, event_dim=1)
      result = t.log_abs_det_jacobian(x, t(x))
    paddle: |-
      t = paddle.distribution.IndependentTransform(paddle.distribution.AffineTransform(loc, scale), 1)
      result = t.forward_log_det_jacobian(x)
  - for: [event_dim]
    setup: |-
      loc = torch.tensor([0.0, 1.0])
      scale = torch.tensor([0.5, 2.0])
      x = torch.tensor([0.5, 2.0])
    torch: |-
      t = torch.distributions.AffineTransform(loc, scale, event_dim=1)
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.IndependentTransform(paddle.distribution.AffineTransform(loc, scale), 1)
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
    title:
      zh: 逆变换和雅可比行列式
      en: The inverse and the Jacobian
caveats:
  - note:
      zh: 雅可比行列式的对数在 PyTorch 中与 `x` 同形，在 Paddle 中与 `scale` 同形，直接求和会少算。先对它调用 `expand_as(x)`。
      en: The log-Jacobian has the shape of `x` in PyTorch and of `scale` in Paddle, so its sum comes out short. Call `expand_as(x)` on it first.
    inputs: [member-read]
    members: [log_abs_det_jacobian]
    signs: [log_abs_det_jacobian]
    example:
      setup: |-
        loc = torch.tensor(1.0)
        scale = torch.tensor(2.0)
        x = torch.tensor([0.5, 2.0])
      torch: |-
        t = torch.distributions.AffineTransform(loc, scale)
        result = t.log_abs_det_jacobian(x, t(x)).sum()
      paddle: |-
        t = paddle.distribution.AffineTransform(loc, scale)
        result = t.forward_log_det_jacobian(x).sum()
    remedy: |-
      t = paddle.distribution.AffineTransform(loc, scale)
      result = t.forward_log_det_jacobian(x).expand_as(x).sum()
