api: torch.Tensor.log1p_
description:
  zh: 逐元素求 `log(1 + x)`，在 0 附近仍保持精度；结果写回原 Tensor。
  en: Computes `log(1 + x)` for each element, keeping precision near 0; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.log1p_
  signature: (name=None)
caveats:
  - shared: complex_near_zero
    example:
      setup: x = torch.tensor([4e-6 + 3e-6j])
      torch: result = x.log1p_() * 1e6
      paddle: result = x.log1p_() * 1e6
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].log1p_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].log1p_()
        x.sum().backward()
        result = w.grad
