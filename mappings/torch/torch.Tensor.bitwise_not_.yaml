api: torch.Tensor.bitwise_not_
description:
  zh: 把整数的每一位取反；对布尔值即逻辑非；结果写回原 Tensor。
  en: Flips every bit of an integer; for booleans it is logical NOT; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.bitwise_not_
  signature: (name=None)
