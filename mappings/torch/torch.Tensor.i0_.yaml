api: torch.Tensor.i0_
description:
  zh: 逐元素求第一类零阶修正贝塞尔函数；结果写回原 Tensor。
  en: The modified Bessel function of the first kind and order 0, for each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.i0_
  signature: (name=None)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].i0_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].i0_()
        x.sum().backward()
        result = w.grad
