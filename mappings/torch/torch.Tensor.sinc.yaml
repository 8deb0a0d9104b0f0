api: torch.Tensor.sinc
description:
  zh: 逐元素求 `sin(πx) / (πx)`，在 0 处取 1。
  en: Computes `sin(πx) / (πx)` for each element, and 1 at 0.
signature: ()
paddle:
  api: paddle.Tensor.sinc
  signature: (name=None)
examples:
  - title:
      zh: 整数输入
      en: Integer input
    setup: x = torch.tensor([2, 3, 5])
    torch: result = x.sinc()
    paddle: result = x.astype('float32').sinc()
caveats:
  - note:
      zh: PyTorch 会把整数输入转成浮点数；Paddle 则报错，要先自行转换。
      en: PyTorch promotes integer input to float, but Paddle raises; cast it first.
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = x.sinc()
      paddle: result = x.sinc()
  - note:
      zh: 输入为 NaN 或无穷大时，PyTorch 得到 NaN，Paddle 却返回 1，会掩盖此前的数值错误。
      en: For NaN or infinity PyTorch gives NaN, but Paddle returns 1, which hides an earlier numerical fault.
    example:
      setup: x = torch.tensor([0.5, math.nan, math.inf])
      torch: result = x.sinc()
      paddle: result = x.sinc()
