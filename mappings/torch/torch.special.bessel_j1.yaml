api: torch.special.bessel_j1
description:
  zh: 逐元素求第一类一阶贝塞尔函数。
  en: The Bessel function of the first kind and order 1, for each element.
signature: (input, *, out=None)
prose:
  zh: 示例用数值积分求值，适用于 -50 到 50 之间的输入；其他范围可对 `x.numpy()` 调用 `scipy.special.j1`。
  en: The example integrates numerically, and holds for inputs from -50 to 50. Elsewhere, call `scipy.special.j1` on `x.numpy()`.
examples:
  - setup: x = torch.linspace(-50, 50, 40)
    torch: result = torch.special.bessel_j1(x)
    paddle: |-
      z = x.astype('float64').unsqueeze(-1)
      t = (paddle.arange(128, dtype='float64') + 0.5) * math.pi / 128
      result = paddle.cos(t - z * t.sin()).mean(-1).astype(x.dtype)
