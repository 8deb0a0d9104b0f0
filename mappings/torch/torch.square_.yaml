api: torch.square_
description:
  zh: 逐元素求平方；结果写回原 Tensor。
  en: The square of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.square_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求平方的数值；会被结果覆盖。
      en: The values whose square is taken. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.square_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.square_(x[1:3])
        x.sum().backward()
        result = w.grad
