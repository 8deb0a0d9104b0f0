api: torch.relu
description:
  zh: 线性整流，即 `max(0, x)`。
  en: The rectifier, `max(0, x)`.
signature: (input)
paddle:
  api: paddle.nn.functional.relu
  signature: (x, name=None)
prose:
  zh: Paddle 没有顶层的 `paddle.relu`，需写成 `paddle.nn.functional.relu`。
  en: There is no top-level `paddle.relu`; write `paddle.nn.functional.relu`.
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.relu(x)
    paddle: result = paddle.nn.functional.relu(x)
caveats:
  - shared: relu_of_nan
    when:
      device: cpu
    fix: {result: 'paddle.where(input.isnan(), input, result)'}
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = torch.relu(x)
      paddle: result = paddle.nn.functional.relu(x)
  - note:
      zh: 输入是整数时，Paddle 会报错。
      en: On integer input, Paddle raises.
    inputs: [integer]
    when:
      device: cpu
    fix: {arguments: {min: '0'}, call: paddle.clip}
    example:
      setup: x = torch.tensor([-1, 2])
      torch: result = torch.relu(x)
      paddle: result = paddle.nn.functional.relu(x)
