api: torch.Tensor.exp
description:
  zh: 逐元素求 e 的幂。
  en: Raises e to the power of each element.
signature: ()
paddle:
  api: paddle.Tensor.exp
  signature: (name=None, *, out=None)
params:
  - paddle: out
caveats:
  - shared: exp_underflow
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = x.exp().log()
      paddle: result = x.exp().log()
