api: torch.special.bessel_y1
description:
  zh: 逐元素求第二类一阶贝塞尔函数。
  en: The Bessel function of the second kind and order 1, for each element.
signature: (input, *, out=None)
prose:
  zh: 示例用数值积分求值，适用于 0.1 到 30 之间的输入；其他范围可对 `x.numpy()` 调用 `scipy.special.y1`。
  en: The example integrates numerically, and holds for inputs from 0.1 to 30. Elsewhere, call `scipy.special.y1` on `x.numpy()`.
examples:
  - setup: x = torch.linspace(0.1, 30, 40)
    torch: result = torch.special.bessel_y1(x)
    paddle: |-
      z = x.astype('float64').unsqueeze(-1)
      nodes, weights = map(paddle.to_tensor, np.polynomial.legendre.leggauss(200))
      t, s = (nodes + 1) * math.pi / 2, (nodes + 1) * 4
      wave = paddle.sin(z * t.sin() - t) / 2
      tail = s.sinh() * paddle.exp(-z * s.sinh()) * 8 / math.pi
      result = ((wave - tail) * weights).sum(-1).astype(x.dtype)
