api: torch.distributions.ReshapeTransform
description:
  zh: 改变事件形状的变换。
  en: A transform that reshapes the event.
signature: (in_shape, out_shape, cache_size=0)
paddle:
  api: paddle.distribution.ReshapeTransform
  signature: (in_event_shape, out_event_shape)
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: in_shape
    paddle: in_event_shape
    note:
      zh: 变换之前的事件形状。
      en: The shape of the event before.
  - torch: out_shape
    paddle: out_event_shape
    note:
      zh: 变换之后的事件形状，元素个数须相同。
      en: The shape after, with as many elements.
  - torch: cache_size
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.ReshapeTransform((2, 3), (3, 2))
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.ReshapeTransform((2, 3), (3, 2))
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
probe:
  calls:
    - torch.distributions.ReshapeTransform((2, 3), (3, 2))(sample(2, 3))
