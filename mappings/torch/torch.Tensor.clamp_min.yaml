api: torch.Tensor.clamp_min
url: search
description:
  zh: 把小于 `min` 的元素换成 `min`。
  en: Replaces elements below `min` with `min`.
signature: (min)
paddle:
  api: paddle.Tensor.clamp
  signature: (min=None, max=None, name=None, *, out=None)
params:
  - torch: min
    paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces anything smaller.
  - paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces anything larger.
  - paddle: out
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.clamp_min(0)
    paddle: result = x.clamp(min=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = x.clamp_min(bound)
    paddle: result = x.maximum(bound)
  - title:
      zh: 保留无穷大
      en: Keeping infinities
    setup: x = torch.tensor([-math.inf, 2.0, math.inf])
    torch: result = x.clamp_min(0)
    paddle: result = x.clamp(min=0, max=math.inf)
  - title:
      zh: 可学习的边界
      en: A learnable bound
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([1.0], requires_grad=True)
    torch: |-
      x.clamp_min(bound).sum().backward()
      result = bound.grad
    paddle: |-
      x.maximum(bound).sum().backward()
      result = bound.grad
caveats:
  - note:
      zh: Paddle 不支持逐元素的边界：`x` 是浮点数时报错，是整数时只取边界的第一个元素且不报错。改用 `maximum`。
      en: 'Paddle has no element-wise bounds: it raises for a floating-point `x`, and for an integer one silently uses only the first element of the bound. Use `maximum`.'
    example:
      setup: |-
        x = torch.tensor([-7, 2, 5])
        bound = torch.tensor([0, 4, 3])
      torch: x.clamp_min(bound)
      paddle: x.clamp(min=bound)
  - shared: one_bound_infinity
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_min(0)
      paddle: x.clamp(min=0)
  - note:
      zh: Paddle 不向边界回传梯度；边界需要学习时改用 `maximum`。
      en: Paddle passes no gradient to a bound. For a learnable bound, use `maximum`.
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        x.clamp_min(bound).sum().backward()
        result = bound.grad
      paddle: |-
        x.clamp(min=bound).sum().backward()
        result = bound.grad
