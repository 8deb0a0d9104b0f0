api: torch.nn.functional.logsigmoid
description:
  zh: 数值稳定地计算 `log(sigmoid(x))`。
  en: Computes `log(sigmoid(x))` in a numerically stable way.
signature: (input)
paddle:
  api: paddle.nn.functional.logsigmoid
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
older:
  - paddle:
      api: paddle.nn.functional.log_sigmoid
caveats:
  - shared: layer_of_infinity
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.functional.logsigmoid(x)
      paddle: result = paddle.nn.functional.logsigmoid(x)
