api: torch.Tensor.bitwise_not
description:
  zh: 把整数的每一位取反；对布尔值即逻辑非。
  en: Flips every bit of an integer; for booleans it is logical NOT.
signature: ()
paddle:
  api: paddle.Tensor.bitwise_not
  signature: (out=None, name=None)
params:
  - paddle: out
    note:
      zh: 本意是接收结果，但在动态图中不会被写入。
      en: Meant to receive the result, but not written to in dynamic mode.
