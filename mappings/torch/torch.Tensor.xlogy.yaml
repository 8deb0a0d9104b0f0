api: torch.Tensor.xlogy
description:
  zh: 逐元素求 `x * log(y)`，`x` 为 0 且 `y` 不是 NaN 时结果为 0。
  en: Computes `x * log(y)` for each element, giving 0 where `x` is 0 and `y` is not NaN.
signature: (other)
recipe: x_log_y(input, other)
examples:
  - note:
      zh: 直接写成 `x * paddle.log(y)` 时，两者都为 0 的位置会得到 NaN，而 PyTorch 得到 0。
      en: Plain `x * paddle.log(y)` gives NaN where both are 0, while PyTorch gives 0.
    setup: |-
      x = torch.tensor([0.0, 0.0, 2.0, 0.0])
      y = torch.tensor([0.0, -1.0, 3.0, math.nan])
    torch: result = x.xlogy(y)
    paddle: |-
      safe = paddle.where((x == 0) & ~y.isnan(), paddle.ones_like(y), y)
      result = x * paddle.log(safe)
