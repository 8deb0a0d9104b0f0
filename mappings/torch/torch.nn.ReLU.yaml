api: torch.nn.ReLU
description:
  zh: 线性整流，即 `max(0, x)`。
  en: The rectifier, `max(0, x)`.
signature: (inplace=False)
paddle:
  api: paddle.nn.ReLU
  signature: (name=None)
params:
  - torch: inplace
caveats:
  - shared: relu_of_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = torch.nn.ReLU()(x)
      paddle: result = paddle.nn.ReLU()(x)
    fix: {call: ReLUKeepingNaN}
  - shared: inplace_dropped
    example:
      setup: x = torch.tensor([-2.0, 2.0])
      torch: result = torch.nn.ReLU(inplace=True)(x) + x
      paddle: result = paddle.nn.ReLU()(x) + x
    fix: {result: InPlace(result)}
