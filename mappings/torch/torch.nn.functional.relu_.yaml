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
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.relu_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.relu_(x[1:3])
        x.sum().backward()
        result = w.grad
