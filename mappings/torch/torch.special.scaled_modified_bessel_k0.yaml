api: torch.special.scaled_modified_bessel_k0
description:
  zh: 逐元素求乘以 `exp(x)` 的第二类零阶修正贝塞尔函数。
  en: The modified Bessel function of the second kind and order 0, scaled by `exp(x)`, for each element.
signature: (x, *, out=None)
prose:
  zh: 示例用数值积分求值，适用于 0.01 到 10 之间的输入；其他范围可对 `x.numpy()` 调用 `scipy.special.k0e`。
  en: The example integrates numerically, and is for inputs from 0.01 to 10. Elsewhere, call `scipy.special.k0e` on `x.numpy()`.
examples:
  - setup: x = torch.logspace(-2, 1, 40)
    torch: result = torch.special.scaled_modified_bessel_k0(x)
    paddle: |-
      z = x.astype('float64').unsqueeze(-1)
      t = (paddle.arange(200, dtype='float64') + 0.5) * 0.05
      terms = paddle.exp(z * (1 - t.cosh()))
      result = (terms.sum(-1) * 0.05).astype(x.dtype)
