api: torch.Tensor.positive
description:
  zh: 原样返回输入，相当于一元运算 `+x`。
  en: Returns the input as it is, like unary `+x`.
signature: ()
paddle:
  api: paddle.positive
  signature: (x, name=None)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.positive()
    paddle: result = paddle.positive(x)
