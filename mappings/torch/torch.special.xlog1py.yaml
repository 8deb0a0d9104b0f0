api: torch.special.xlog1py
description:
  zh: 逐元素求 `x * log1p(y)`，`x` 为 0 且 `y` 不是 NaN 时结果为 0。
  en: Computes `x * log1p(y)` for each element, giving 0 where `x` is 0 and `y` is not NaN.
signature: (input, other, *, out=None)
recipe: input * paddle.log1p(paddle.where((input == 0) & paddle.as_tensor(other == other), 0.0, 1.0 * other))
examples:
  - setup: |-
      x = torch.tensor([0.0, 0.0, 2.0, 0.0])
      y = torch.tensor([-1.0, -2.0, 3.0, math.nan])
    torch: result = torch.special.xlog1py(x, y)
    paddle: |-
      safe = paddle.where((x == 0) & ~y.isnan(), paddle.zeros_like(y), y)
      result = x * paddle.log1p(safe)
  - title:
      zh: 写入 `out`
      en: Writing to `out`
    setup: |-
      x = torch.tensor([0.0, 0.0, 2.0, 0.0])
      y = torch.tensor([-1.0, -2.0, 3.0, math.nan])
      out = torch.zeros_like(x)
    torch: result = torch.special.xlog1py(x, y, out=out)
    paddle: |-
      safe = paddle.where((x == 0) & ~y.isnan(), paddle.zeros_like(y), y)
      result = paddle.assign(x * paddle.log1p(safe), out)
