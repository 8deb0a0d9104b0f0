api: torch.Tensor.lgamma_
description:
  zh: 逐元素求伽马函数绝对值的自然对数；结果写回原 Tensor。
  en: The natural logarithm of the absolute gamma function of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.lgamma_
  signature: (name=None)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].lgamma_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].lgamma_()
        x.sum().backward()
        result = w.grad
