api: torch.log10_
description:
  zh: 逐元素求以 10 为底的对数；结果写回原 Tensor。
  en: The base-10 logarithm of each element; the result is written in place.
signature: (input)
paddle:
  api: paddle.log10_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 真数；0 得到 `-inf`，负实数得到 NaN；会被结果覆盖。
      en: The values whose logarithm is taken; 0 gives `-inf` and a negative real gives NaN. The result overwrites it.
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.log10_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.log10_(x[1:3])
        x.sum().backward()
        result = w.grad
