api: torch.nn.functional.hardtanh_
description:
  zh: '`hardtanh` 的就地版本，结果写回输入。'
  en: The in-place form of `hardtanh`, which writes the result back to its input.
signature: (input, min_val=-1, max_val=1)
paddle:
  api: paddle.nn.functional.hardtanh_
  signature: (x, min=-1.0, max=1.0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要激活的值，会被结果覆盖。
      en: The values to activate, which the result overwrites.
  - torch: min_val
    paddle: min
    note:
      zh: 输出的下限。
      en: The lowest output.
  - torch: max_val
    paddle: max
    note:
      zh: 输出的上限。
      en: The highest output.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        F.hardtanh_(x[1:3], 0.0, 0.25)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.hardtanh_(x[1:3], 0.0, 0.25)
        x.sum().backward()
        result = w.grad
