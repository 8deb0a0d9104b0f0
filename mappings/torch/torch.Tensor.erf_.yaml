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
