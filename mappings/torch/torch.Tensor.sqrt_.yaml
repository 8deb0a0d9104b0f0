api: torch.Tensor.sqrt_
description:
  zh: 逐元素求平方根；结果写回原 Tensor。
  en: The square root of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.sqrt_
  signature: (name=None)
caveats:
  - shared: sqrt_of_infinity
    when:
      device: cpu
    fix: {call: written_back(in_float64(paddle.sqrt))}
    example:
      setup: x = torch.full((16,), math.inf)
      torch: result = x.sqrt_()
      paddle: result = x.sqrt_()
