api: torch.trapezoid
description:
  zh: 用梯形法则求积分。
  en: Integrates by the trapezoidal rule.
signature: (y, x, *, dim=-1)
paddle:
  api: paddle.trapezoid
  signature: (y, x=None, dx=None, axis=-1, name=None)
params:
  - torch: y
    paddle: y
    note:
      zh: 各采样点上的函数值。
      en: The function's values at the sample points.
  - torch: x
    paddle: x
    note:
      zh: 各采样点的坐标。
      en: The positions of the sample points.
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪个维度积分。
      en: The dimension to integrate along.
  - paddle: dx
    note:
      zh: 等距采样时相邻两点的间距，不指定时为 1。
      en: The spacing of evenly spaced points; 1 if left out.
overloads:
  - signature: (y, *, dx=1, dim=-1)
    paddle:
      api: paddle.trapezoid
      signature: (y, x=None, dx=None, axis=-1, name=None)
    params:
      - torch: y
        paddle: y
        note:
          zh: 各采样点上的函数值。
          en: The function's values at the sample points.
      - torch: dx
        paddle: dx
        same_default: true
        note:
          zh: 等距采样时相邻两点的间距，不指定时为 1。
          en: The spacing of evenly spaced points; 1 if left out.
      - torch: dim
        paddle: axis
        note:
          zh: 沿哪个维度积分。
          en: The dimension to integrate along.
      - paddle: x
        note:
          zh: 各采样点的坐标。
          en: The positions of the sample points.
caveats:
  - shared: integer_statistics
    fix: {arguments: {y: y.astype(paddle.get_default_dtype())}}
    example:
      setup: x = torch.tensor([[1, 5, 3], [4, 0, 6]])
      torch: result = torch.trapezoid(x)
      paddle: result = paddle.trapezoid(x)
  - note:
      zh: '`x` 不是一维的、维数又少于 `y` 时，PyTorch 做广播，Paddle 可能报错。'
      en: Where `x` has several dimensions but fewer than `y`, PyTorch broadcasts it and Paddle may raise.
    if: x is not None and 1 < x.ndim < y.ndim
    example:
      setup: |-
        y = torch.ones(2, 2, 3)
        x = torch.tensor([[0.0, 1.0, 3.0]])
      torch: result = torch.trapezoid(y, x)
      paddle: result = paddle.trapezoid(y, x)
  - note:
      zh: 数据含无穷大时，PyTorch 可能给出 NaN，Paddle 却给出无穷大或 0。
      en: With infinities in the data, PyTorch may give NaN where Paddle gives an infinity or 0.
    inputs: [infinite]
    example:
      setup: y = torch.tensor([math.inf])
      torch: result = torch.trapezoid(y)
      paddle: result = paddle.trapezoid(y)
  - note:
      zh: 对 uint8 数据，PyTorch 按 uint8 相加而溢出；先转成浮点数的 Paddle 代码结果正确，因此两边不同。
      en: On uint8 data PyTorch adds in uint8 and overflows, so it differs from Paddle, which is given floats and is right.
    inputs: [large]
    if: y.dtype == torch.uint8
    example:
      setup: y = torch.tensor([200, 100], dtype=torch.uint8)
      torch: result = torch.trapezoid(y)
      paddle: result = paddle.trapezoid(y.astype('float32'))
