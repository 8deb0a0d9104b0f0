api: torch.distributions.TanhTransform
description:
  zh: 变换 `y = tanh(x)`。
  en: The transform `y = tanh(x)`.
signature: (cache_size=0)
paddle:
  api: paddle.distribution.TanhTransform
  signature: ()
prose:
  zh: '`inv` 在 Paddle 中是方法 `inverse`，`log_abs_det_jacobian(x, y)` 是 `forward_log_det_jacobian(x)`。'
  en: In Paddle, `inv` is the method `inverse`, and `log_abs_det_jacobian(x, y)` is `forward_log_det_jacobian(x)`.
params:
  - torch: cache_size
    note:
      zh: 是否记住最近一次变换的结果，求逆时直接取回；除上述饱和的情形外，只影响速度和舍入误差。
      en: Whether to remember the latest transform and reuse it for the inverse. Unless samples saturate, it affects only speed and rounding.
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      t = torch.distributions.TanhTransform()
      y = t(x)
      result = y, t.inv(y), t.log_abs_det_jacobian(x, y)
    paddle: |-
      t = paddle.distribution.TanhTransform()
      y = t(x)
      result = y, t.inverse(y), t.forward_log_det_jacobian(x)
caveats:
  - note:
      zh: PyTorch 代码常用 `cache_size=1` 避免对饱和到 ±1 的样本求逆。Paddle 没有缓存，求逆会得到无穷大；应保留变换之前的值，用它计算对数概率。
      en: PyTorch code often sets `cache_size=1` to avoid inverting samples that have saturated at ±1. Paddle has no cache and the inverse is infinite; keep the value from before the transform and compute log-probabilities from it.
    if: cache_size == 1
    inputs: [large]
    markdown: true
    example:
      setup: x = torch.tensor([0.5, 20.0])
      torch: |-
        t = torch.distributions.TanhTransform(cache_size=1)
        result = t.inv(t(x))
      paddle: |-
        t = paddle.distribution.TanhTransform()
        result = t.inverse(t(x))
