api: torch.Tensor.erfinv_
description:
  zh: 逐元素求误差函数的反函数；结果写回原 Tensor。
  en: The inverse error function of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.erfinv_
  signature: (name=None)
caveats:
  - shared: erfinv_out_of_range
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = x.erfinv_()
      paddle: result = x.erfinv_()
    remedy: paddle.assign(paddle.where(x.abs() > 1, math.nan, x.erfinv()), x)
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].erfinv_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].erfinv_()
        x.sum().backward()
        result = w.grad
