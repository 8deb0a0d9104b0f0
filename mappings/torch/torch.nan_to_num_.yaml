api: torch.nan_to_num_
url: search
description:
  zh: 把 NaN 和正负无穷大替换成给定的数；结果写回原 Tensor。
  en: Replaces NaN and both infinities with given numbers; the result is written in place.
signature: (input, nan=None, posinf=None, neginf=None)
paddle:
  api: paddle.nan_to_num_
  signature: (x, nan=0.0, posinf=None, neginf=None, name=None)
  url: search
params:
  - torch: input
    paddle: x
    note:
      zh: 可能含有 NaN 或无穷大的 Tensor；会被结果覆盖。
      en: The tensor that may hold NaN or infinity. The result overwrites it.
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
    torch: result = torch.nan_to_num_(x, nan=0.5, posinf=9.0)
    paddle: result = paddle.nan_to_num_(x, nan=0.5, posinf=9.0)
caveats:
  - note:
      zh: Paddle 不接受显式传入的 `nan=None`，要省略它或写成 `0.0`。
      en: Paddle rejects an explicit `nan=None`; leave it out or write `0.0`.
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      torch: result = torch.nan_to_num_(x, nan=None)
      paddle: result = paddle.nan_to_num_(x, nan=None)
  - note:
      zh: Paddle 只接受 float32 和 float64。半精度要先转换，并显式给出 `posinf` 和 `neginf`，否则转回去时又会溢出；整数不必调用它。
      en: Paddle takes only float32 and float64. Cast half precision first and give `posinf` and `neginf`, or the cast back overflows again. Integers need no call.
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan]).half()
      torch: result = torch.nan_to_num_(x)
      paddle: result = paddle.nan_to_num_(x)
