api: torch.nan_to_num
description:
  zh: 把 NaN 和正负无穷大替换成给定的数。
  en: Replaces NaN and both infinities with given numbers.
signature: (input, nan=None, posinf=None, neginf=None, *, out=None)
paddle:
  api: paddle.nan_to_num
  signature: (x, nan=0.0, posinf=None, neginf=None, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 可能含有 NaN 或无穷大的 Tensor。
      en: The tensor that may hold NaN or infinity.
  - torch: nan
    paddle: nan
    same_default: true
    note:
      zh: 用来替换 NaN 的数，不指定时为 0。
      en: The number that replaces NaN; 0 if not given.
  - torch: posinf
    paddle: posinf
    note:
      zh: 用来替换正无穷大的数，不指定时为该类型的最大有限值。
      en: The number that replaces positive infinity; the dtype’s largest finite value if not given.
  - torch: neginf
    paddle: neginf
    note:
      zh: 用来替换负无穷大的数，不指定时为该类型的最小有限值。
      en: The number that replaces negative infinity; the dtype’s lowest finite value if not given.
  - torch: out
examples:
  - setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
    torch: result = torch.nan_to_num(x, nan=0.5, posinf=9.0)
    paddle: result = paddle.nan_to_num(x, nan=0.5, posinf=9.0)
  - for: [out]
    setup: |-
      x = torch.tensor([1.0, float('inf'), float('nan')])
      out = torch.zeros_like(x)
    torch: result = torch.nan_to_num(x, nan=0.5, posinf=9.0, out=out)
    paddle: result = paddle.assign(paddle.nan_to_num(x, nan=0.5, posinf=9.0), out)
caveats:
  - shared: explicit_nan_none
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      torch: result = torch.nan_to_num(x, nan=None)
      paddle: result = paddle.nan_to_num(x, nan=None)
  - shared: nan_to_num_half
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan]).half()
      torch: result = torch.nan_to_num(x)
      paddle: result = paddle.nan_to_num(x)
    remedy: |-
      limit = paddle.finfo(x.dtype).max
      result = paddle.nan_to_num(x.astype('float32'), posinf=limit, neginf=-limit).astype(x.dtype)
