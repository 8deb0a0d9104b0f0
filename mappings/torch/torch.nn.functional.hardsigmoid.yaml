api: torch.nn.functional.hardsigmoid
description:
  zh: sigmoid 的分段线性近似，把 `x / 6 + 0.5` 截在 0 到 1 之间。
  en: 'A piecewise linear sigmoid: `x / 6 + 0.5`, clamped between 0 and 1.'
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.hardsigmoid
  signature: (x, slope=0.1666667, offset=0.5, name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: inplace
  - paddle: slope
    note:
      zh: 线性段的斜率，PyTorch 固定为六分之一。
      en: The slope of the linear part, one sixth in PyTorch.
  - paddle: offset
    note:
      zh: 输入为零时的输出，PyTorch 固定为 0.5。
      en: The output at zero, 0.5 in PyTorch.
caveats:
  - note:
      zh: 按位置传入 `inplace` 时，Paddle 会把 `True` 当作斜率 1，且不报错。请删去这个参数。
      en: Where `inplace` is passed by position, Paddle silently takes `True` for a slope of 1. Remove the argument.
    if: "'inplace' in passed and 'inplace=' not in passed"
    example:
      setup: x = torch.tensor([-1.0, 1.0])
      torch: result = torch.nn.functional.hardsigmoid(x.clone(), True)
      paddle: result = paddle.nn.functional.hardsigmoid(x.clone(), True)
    avoided: true
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.hardsigmoid(x, inplace=True) + x
      paddle: result = paddle.nn.functional.hardsigmoid(x) + x
    fix: {call: written_back(callee)}
  - shared: hardsigmoid_in_float64
    markdown: false
    example:
      setup: x = torch.tensor([-2.88], dtype=torch.float64)
      torch: result = torch.nn.functional.hardsigmoid(x)
      paddle: result = paddle.nn.functional.hardsigmoid(x)
