api: torch.Tensor.erfinv
description:
  zh: 逐元素求误差函数的反函数。
  en: The inverse error function of each element.
signature: ()
paddle:
  api: paddle.Tensor.erfinv
  signature: (name=None)
caveats:
  - shared: erfinv_out_of_range
    when:
      device: cpu
    fix: {result: 'result.masked_fill(input.abs() > 1, float("nan"))'}
    example:
      setup: x = torch.tensor([-2.0, 0.5, 1.5])
      torch: result = x.erfinv()
      paddle: result = x.erfinv()
