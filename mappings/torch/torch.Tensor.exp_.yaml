api: torch.Tensor.exp_
description:
  zh: 逐元素求 e 的幂；结果写回原 Tensor。
  en: Raises e to the power of each element; the result is written in place.
signature: ()
paddle:
  api: paddle.Tensor.exp_
  signature: (name=None)
caveats:
  - shared: exp_underflow
    when:
      device: cpu
    fix: {call: written_back(in_float64(paddle.exp))}
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = x.exp_().log()
      paddle: result = x.exp_().log()
