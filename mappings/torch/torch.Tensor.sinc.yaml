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
  - shared: integer_not_promoted
    example:
      setup: x = torch.tensor([2, 3, 5])
      torch: result = x.sinc()
      paddle: result = x.sinc()
  - shared: sinc_of_nan
    fix: {result: 'paddle.where(input.isfinite(), result, float("nan"))'}
    example:
      setup: x = torch.tensor([0.5, math.nan, math.inf])
      torch: result = x.sinc()
      paddle: result = x.sinc()
