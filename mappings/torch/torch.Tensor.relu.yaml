api: torch.Tensor.relu
description:
  zh: 线性整流，即 `max(0, x)`。
  en: The rectifier, `max(0, x)`.
signature: ()
paddle:
  api: paddle.nn.functional.relu
  signature: (x, name=None)
examples:
  - setup: x = torch.tensor([-2.0, -0.25, 0.5, 3.0])
    torch: result = x.relu()
    paddle: result = paddle.nn.functional.relu(x)
caveats:
  - shared: relu_of_nan
    when:
      device: cpu
    fix: {result: 'paddle.where(input.isnan(), input, result)'}
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = x.relu()
      paddle: result = paddle.nn.functional.relu(x)
