api: torch.Tensor.abs_
description:
  zh: 逐元素求绝对值，对复数则求模；结果写回原 Tensor。
  en: The absolute value of each element, or the modulus of a complex one; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.abs_
  signature: (name=None)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].abs_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].abs_()
        x.sum().backward()
        result = w.grad
