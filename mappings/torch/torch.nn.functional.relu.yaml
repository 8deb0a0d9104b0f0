api: torch.nn.functional.relu
description:
  zh: 线性整流，即 `max(0, x)`。
  en: The rectifier, `max(0, x)`.
signature: (input, inplace=False)
paddle:
  api: paddle.nn.functional.relu
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: inplace
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = torch.nn.functional.relu(x)
    paddle: result = paddle.nn.functional.relu(x)
  - title:
      zh: 依赖就地修改的代码
      en: Code that relies on the change in place
    setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: |-
      torch.nn.functional.relu(x, inplace=True)
      result = x
    paddle: |-
      paddle.nn.functional.relu_(x)
      result = x
caveats:
  - shared: relu_of_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = torch.nn.functional.relu(x)
      paddle: result = paddle.nn.functional.relu(x)
    fix: {result: 'paddle.where(input.isnan(), input, result)'}
  - note:
      zh: 输入是整数时，Paddle 会报错。
      en: On integer input, Paddle raises.
    inputs: [integer]
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-1, 2])
      torch: result = torch.nn.functional.relu(x)
      paddle: result = paddle.nn.functional.relu(x)
    fix: {call: paddle.clip, arguments: {min: '0'}}
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.functional.relu(x, inplace=True) + x
      paddle: result = paddle.nn.functional.relu(x) + x
    fix: {call: written_back(callee)}
