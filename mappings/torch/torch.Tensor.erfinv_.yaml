api: torch.Tensor.erfinv_
description:
  zh: 逐元素求误差函数的反函数；结果写回原 Tensor。
  en: The inverse error function of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.erfinv_
  signature: (name=None)
caveats:
  - note:
      zh: 输入超出 -1 到 1 时，PyTorch 得到 NaN，Paddle 得到同号的无穷大。
      en: Outside -1 to 1, PyTorch gives NaN and Paddle gives an infinity of the same sign.
    when:
      device: cpu
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = x.erfinv_()
      paddle: result = x.erfinv_()
