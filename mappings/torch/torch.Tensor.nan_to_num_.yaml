api: torch.Tensor.nan_to_num_
description:
  zh: 把 NaN 和正负无穷大替换成给定的数；结果写回原 Tensor。
  en: Replaces NaN and both infinities with given numbers; the result is written in place.
signature: (nan=None, posinf=None, neginf=None)
paddle:
  api: paddle.Tensor.nan_to_num_
  signature: (nan=0.0, posinf=None, neginf=None, name=None)
params:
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
examples:
  - setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
    torch: result = x.nan_to_num_(nan=0.5, posinf=9.0)
    paddle: result = x.nan_to_num_(nan=0.5, posinf=9.0)
caveats:
  - shared: explicit_nan_none
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      torch: result = x.nan_to_num_(nan=None)
      paddle: result = x.nan_to_num_(nan=None)
  - shared: nan_to_num_half
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan]).half()
      torch: result = x.nan_to_num_()
      paddle: result = x.nan_to_num_()
    remedy: result = paddle.assign(x.float().nan_to_num(0.0, 65504.0, -65504.0).half(), x)
