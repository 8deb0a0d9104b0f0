api: torch.Tensor.digamma_
description:
  zh: 逐元素求双伽马函数，即伽马函数的对数的导数；结果写回原 Tensor。
  en: The digamma function, the derivative of the log-gamma function, of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.digamma_
  signature: (name=None)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].digamma_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].digamma_()
        x.sum().backward()
        result = w.grad
