api: torch.special.erfcx
description:
  zh: 逐元素求缩放的互补误差函数 `exp(x * x) * erfc(x)`。
  en: The scaled complementary error function, `exp(x * x) * erfc(x)`, of each element.
signature: (input, *, out=None)
examples:
  - note:
      zh: 按定义写成 `exp(x * x) * (1 - erf(x))` 只适用于较小的 `x`：float32 下 `x` 为 5 时得到 0，为 10 时得到 NaN。下面的写法只适合求值，它的梯度在 `x` 为 0 等处是 NaN。
      en: 'Writing the definition, `exp(x * x) * (1 - erf(x))`, suits only small `x`: in float32 it gives 0 at 5 and NaN at 10. The recipe is for values only: its gradient is NaN at some points, such as 0.'
    setup: x = torch.tensor([-1.5, 0.0, 2.0, 10.0, 40.0])
    torch: result = torch.special.erfcx(x)
    paddle: |-
      z = x.astype('float64')
      q = paddle.gammaincc(paddle.full_like(z, 0.5), z * z)
      near = paddle.exp(z * z) * paddle.where(z < 0, 2 - q, q)
      far = (1 - 0.5 / z**2 + 0.75 / z**4) / (z * math.sqrt(math.pi))
      result = paddle.where(z > 25, far, near).astype(x.dtype)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-1.5, 0.0, 2.0, 10.0, 40.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.erfcx(x, out=out)
    paddle: |-
      z = x.astype('float64')
      q = paddle.gammaincc(paddle.full_like(z, 0.5), z * z)
      near = paddle.exp(z * z) * paddle.where(z < 0, 2 - q, q)
      far = (1 - 0.5 / z**2 + 0.75 / z**4) / (z * math.sqrt(math.pi))
      result = paddle.assign(paddle.where(z > 25, far, near).astype(x.dtype), out)
