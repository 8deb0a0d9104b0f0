api: torch.Tensor.erf_
description:
  zh: 逐元素求高斯误差函数；结果写回原 Tensor。
  en: The Gauss error function of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.erf_
  signature: (x, name=None)
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = x.erf_()
    paddle: result = paddle.erf_(x)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].erf_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.erf_(x[1:3])
        x.sum().backward()
        result = w.grad
