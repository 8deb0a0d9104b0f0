api: torch.xlogy_
description:
  zh: 逐元素求 `x * log(y)`，`x` 为 0 且 `y` 不是 NaN 时结果为 0；结果写回原 Tensor。
  en: Computes `x * log(y)` for each element, giving 0 where `x` is 0 and `y` is not NaN; the result is written in place.
signature: (input, other)
recipe: paddle.assign(x_log_y(input.clone(), other).astype(input.dtype), input)
examples:
  - note:
      zh: 直接写成 `x * paddle.log(y)` 时，两者都为 0 的位置会得到 NaN，而 PyTorch 得到 0。
      en: Plain `x * paddle.log(y)` gives NaN where both are 0, while PyTorch gives 0.
    setup: |-
      x = torch.tensor([0.0, 0.0, 2.0, 0.0])
      y = torch.tensor([0.0, -1.0, 3.0, math.nan])
    torch: result = torch.xlogy_(x, y)
    paddle: |-
      safe = paddle.where((x == 0) & ~y.isnan(), paddle.ones_like(y), y)
      result = paddle.assign(x * paddle.log(safe), x)
  - title:
      zh: 需要反向传播时
      en: Where gradients are needed
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back does not overwrite a value that the backward pass needs.
    setup: |-
      w = torch.tensor([0.5, 2.0], requires_grad=True)
      y = torch.tensor([2.0, 3.0])
    torch: |-
      x = w * 1
      torch.xlogy_(x, y)
      x.sum().backward()
      result = x, w.grad
    paddle: |-
      x = w * 1
      safe = paddle.where((x == 0) & ~y.isnan(), paddle.ones_like(y), y)
      paddle.assign(x.clone() * paddle.log(safe), x)
      x.sum().backward()
      result = x, w.grad
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.xlogy_(x[1:3], 0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(x[1:3] * math.log(0.5), x[1:3])
        x.sum().backward()
        result = w.grad
