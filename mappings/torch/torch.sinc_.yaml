api: torch.sinc_
description:
  zh: 逐元素求 `sin(πx) / (πx)`，在 0 处取 1；结果写回原 Tensor。
  en: Computes `sin(πx) / (πx)` for each element, and 1 at 0; the result is written in place.
signature: (input)
paddle:
  api: paddle.sinc_
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 归一化 sinc 函数的自变量，计算时会先乘以 π；会被结果覆盖。
      en: The argument of the normalised sinc function, multiplied by π first. The result overwrites it.
caveats:
  - shared: sinc_of_nan
    example:
      setup: x = torch.tensor([0.5, math.nan, math.inf])
      torch: result = torch.sinc_(x)
      paddle: result = paddle.sinc_(x)
    remedy: result = paddle.assign(paddle.where(x.isfinite(), paddle.sinc(x), math.nan), x)
  - note:
      zh: Paddle 会修改输入，但返回的是另一个 Tensor，接在后面的就地运算不会作用于输入。请拆成两条语句，都对输入调用。
      en: Paddle changes the input but returns another tensor, so a chained in-place call does not reach the input. Write two statements, each on the input.
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([-1.5, 0.25, 2.0])
      torch: |-
        torch.sinc_(x).neg_()
        result = x
      paddle: |-
        paddle.sinc_(x).neg_()
        result = x
    remedy: |-
      paddle.sinc_(x)
      x.neg_()
      result = x
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.sinc_(x[1:3])
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.sinc_(x[1:3])
        x.sum().backward()
        result = w.grad
