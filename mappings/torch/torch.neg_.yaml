api: torch.neg_
description:
  zh: 逐元素求相反数；结果写回原 Tensor。
  en: The negative of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.neg_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要求相反数的数值；会被结果覆盖。
      en: The values whose negative is taken. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.neg_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.neg_(x[1:3])
        x.sum().backward()
        result = w.grad
