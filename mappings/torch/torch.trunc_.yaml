api: torch.trunc_
description:
  zh: 逐元素向零取整，数据类型不变；结果写回原 Tensor。
  en: Rounds each element towards zero, keeping the dtype; the result is written in place.
signature: (input)
paddle:
  api: paddle.trunc_
  signature: (input, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 要向零取整的数值；会被结果覆盖。
      en: The values to round towards zero. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.trunc_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.trunc_(x[1:3])
        x.sum().backward()
        result = w.grad
