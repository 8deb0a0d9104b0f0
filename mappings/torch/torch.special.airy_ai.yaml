api: torch.special.airy_ai
description:
  zh: 逐元素求艾里函数 Ai。
  en: The Airy function Ai, for each element.
signature: (x, *, out=None)
prose:
  zh: 示例用数值积分求值，适用于 -8 到 5 之间的输入；其他范围可对 `x.numpy()` 调用 `scipy.special.airy`。
  en: The example integrates numerically, and holds for inputs from -8 to 5. Elsewhere, call `scipy.special.airy` on `x.numpy()`.
examples:
  - setup: x = torch.linspace(-8, 5, 40)
    torch: result = torch.special.airy_ai(x)
    paddle: |-
      z = x.astype('float64').unsqueeze(-1)
      nodes, weights = map(paddle.to_tensor, np.polynomial.legendre.leggauss(200))
      t = (nodes + 1) * 4
      terms = paddle.exp(-t**3 / 3 - z * t / 2) * paddle.sin(math.pi / 3 - z * t * 3**0.5 / 2)
      result = ((terms * weights).sum(-1) * 4 / math.pi).astype(x.dtype)
