api: torch.exp_
description:
  zh: 逐元素求 e 的幂；结果写回原 Tensor。
  en: Raises e to the power of each element; the result is written in place.
signature: (input)
recipe: input.exp_()
examples:
  - setup: x = torch.tensor([-1.5, 0.25, 2.0])
    torch: result = torch.exp_(x)
    paddle: result = x.exp_()
caveats:
  - shared: exp_underflow
    when:
      device: cpu
    example:
      setup: x = torch.full((16,), -math.inf)
      torch: result = torch.exp_(x).log()
      paddle: result = x.exp_().log()
    remedy: paddle.assign(x.astype('float64').exp().astype(x.dtype), x).log()
