api: torch.Tensor.hypot
description:
  zh: 由两条直角边逐元素求斜边的长度。
  en: The element-wise hypotenuse of a right triangle, from its two legs.
signature: (other)
paddle:
  api: paddle.Tensor.hypot
  signature: (y, name=None)
params:
  - torch: other
    paddle: y
    note:
      zh: 另一条直角边的长度。
      en: The length of the other leg.
examples:
  - title:
      zh: 极大或极小的值
      en: Very large or very small values
    setup: |-
      x = torch.tensor([3e20, 3e-30])
      y = torch.tensor([4e20, 4e-30])
    torch: result = x.hypot(y)
    paddle: result = paddle.hypot(x.astype('float64'), y.astype('float64')).astype(x.dtype)
  - title:
      zh: 两个 Tensor 的数据类型不同
      en: Tensors of different dtypes
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      y = torch.tensor([2, -3, 5])
    torch: result = x.hypot(y)
    paddle: result = x.hypot(y.astype(x.dtype))
caveats:
  - note:
      zh: Paddle 先平方再开方，float32 的输入达到 `1e20` 量级就溢出为无穷大，过小则得到 0；PyTorch 不会。这时改用 float64 计算。
      en: Paddle squares first, so float32 inputs around `1e20` overflow to infinity and tiny ones give 0, unlike in PyTorch. Compute such values in float64.
    example:
      setup: |-
        x = torch.tensor([3e20, 3e-30])
        y = torch.tensor([4e20, 4e-30])
      torch: x.hypot(y)
      paddle: x.hypot(y)
  - shared: integer_meets_float
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        y = torch.tensor([2, -3, 5])
      torch: x.hypot(y)
      paddle: x.hypot(y)
