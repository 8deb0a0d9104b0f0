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
  - title:
      zh: 半精度输入
      en: Half-precision input
    setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan]).half()
    torch: result = torch.nan_to_num(x)
    paddle: |-
      limit = paddle.finfo(x.dtype).max
      result = paddle.nan_to_num(x.astype('float32'), posinf=limit, neginf=-limit).astype(x.dtype)
  - for: [out]
    setup: |-
      x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      out = torch.zeros_like(x)
    torch: result = torch.nan_to_num(x, nan=0.5, posinf=9.0, out=out)
    paddle: result = paddle.assign(paddle.nan_to_num(x, nan=0.5, posinf=9.0), out)
caveats:
  - note:
      zh: Paddle 不接受显式传入的 `nan=None`，要省略它或写成 `0.0`。
      en: Paddle rejects an explicit `nan=None`; leave it out or write `0.0`.
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan])
      torch: result = torch.nan_to_num(x, nan=None)
      paddle: result = paddle.nan_to_num(x, nan=None)
  - note:
      zh: Paddle 只接受 float32 和 float64。半精度要先转换，并显式给出 `posinf` 和 `neginf`，否则转回去时又会溢出；整数不必调用它。
      en: Paddle takes only float32 and float64. Cast half precision first and give `posinf` and `neginf`, or the cast back overflows again. Integers need no call.
    example:
      setup: x = torch.tensor([1.0, math.inf, -math.inf, math.nan]).half()
      torch: result = torch.nan_to_num(x)
      paddle: result = paddle.nan_to_num(x)
