api: torch.nn.functional.relu_
description:
  zh: '`relu` 的就地版本，结果写回输入。'
  en: The in-place form of `relu`, which writes the result back to its input.
signature: (input)
paddle:
  api: paddle.nn.functional.relu_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要激活的值，会被结果覆盖。
      en: The values to activate, which the result overwrites.
caveats:
  - shared: relu_of_nan
    when:
      device: cpu
    example:
      setup: x = torch.tensor([float('nan'), 1.0])
      torch: result = torch.nn.functional.relu_(x)
      paddle: result = paddle.nn.functional.relu_(x)
    fix: {}
