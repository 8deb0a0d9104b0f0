api: torch.positive
description:
  zh: 原样返回输入，相当于一元运算 `+x`。
  en: Returns the input as it is, like unary `+x`.
signature: (input)
paddle:
  api: paddle.positive
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要原样返回的数值，不能是布尔类型。
      en: The values to return unchanged; not boolean.
