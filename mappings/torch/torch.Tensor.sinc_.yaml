api: torch.Tensor.sinc_
description:
  zh: 逐元素求 `sin(πx) / (πx)`，在 0 处取 1；结果写回原 Tensor。
  en: Computes `sin(πx) / (πx)` for each element, and 1 at 0; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sinc_
  signature: (name=None)
caveats:
  - shared: sinc_of_nan
    example:
      setup: x = torch.tensor([0.5, math.nan, math.inf])
      torch: result = x.sinc_()
      paddle: result = x.sinc_()
    remedy: result = paddle.assign(paddle.where(x.isfinite(), paddle.sinc(x), math.nan), x)
  - note:
      zh: Paddle 会修改输入，但返回的是另一个 Tensor，接在后面的就地运算不会作用于输入。请把各步写成单独的语句。
      en: Paddle changes the input but returns another tensor, so a chained in-place call does not reach the input. Write each step as a statement of its own.
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([-1.5, 0.25, 2.0])
      torch: |-
        x.sinc_().neg_()
        result = x
      paddle: |-
        x.sinc_().neg_()
        result = x
    remedy: |-
      x.sinc_()
      x.neg_()
      result = x
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].sinc_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].sinc_()
        x.sum().backward()
        result = w.grad
