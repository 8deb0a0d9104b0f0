api: torch.special.log_ndtr
description:
  zh: 逐元素求标准正态累积分布函数的对数。
  en: The logarithm of the standard normal distribution function of each element.
signature: (input, *, out=None)
examples:
  - note:
      zh: 下面的写法只适合求值，它的梯度在 `x` 为 0 等处是 NaN。
      en: 'The recipe is for values only: its gradient is NaN at some points, such as 0.'
    setup: x = torch.tensor([-50.0, -10.0, 0.0, 2.0])
    torch: result = torch.special.log_ndtr(x)
    paddle: |-
      z = x.astype('float64')
      tail = 0.5 * paddle.gammaincc(paddle.full_like(z, 0.5), z * z / 2)
      near = paddle.where(z < 0, tail.log(), paddle.log1p(-tail))
      far = -z * z / 2 - paddle.log(-z * math.sqrt(2 * math.pi)) - 1 / z**2
      result = paddle.where(z < -35, far, near).astype(x.dtype)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([-50.0, -10.0, 0.0, 2.0])
      out = torch.zeros_like(x)
    torch: result = torch.special.log_ndtr(x, out=out)
    paddle: |-
      z = x.astype('float64')
      tail = 0.5 * paddle.gammaincc(paddle.full_like(z, 0.5), z * z / 2)
      near = paddle.where(z < 0, tail.log(), paddle.log1p(-tail))
      far = -z * z / 2 - paddle.log(-z * math.sqrt(2 * math.pi)) - 1 / z**2
      result = paddle.assign(paddle.where(z < -35, far, near).astype(x.dtype), out)
