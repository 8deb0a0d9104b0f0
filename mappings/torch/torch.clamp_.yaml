api: torch.clamp_
description:
  zh: 把每个元素限制在 `min` 与 `max` 之间；结果写回原 Tensor。
  en: Limits each element to the range from `min` to `max`; the result is written in place.
signature: (input, min=None, max=None)
headline: [min, max]
paddle:
  api: paddle.Tensor.clamp_
  signature: (self, min=None, max=None, name=None)
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `clamp_`。
      en: The tensor to change in place; in Paddle, call the method `clamp_` on it.
  - torch: min
    paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces smaller elements.
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces larger elements.
examples:
  - for: [input]
    title:
      zh: 改用 Tensor 的方法
      en: Using the Tensor method
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_(x, min=0, max=3)
    paddle: result = x.clamp_(min=0, max=3)
older:
  - paddle:
      api: paddle.Tensor.clip_
caveats:
  - shared: first_bound_only
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: torch.clamp_(x, min=bound)
      paddle: x.clamp_(min=bound)
  - shared: one_bound_float32_limit
    if: min is None or max is None
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: torch.clamp_(x, min=0)
      paddle: x.clamp_(min=0)
  - shared: in_place_lower_bound_integers
    if: max is None
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: torch.clamp_(x, min=0)
      paddle: x.clamp_(min=0)
  - shared: no_bound_gradient
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_(y, min=bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(min=bound)
        (y * bound).sum().backward()
        result = bound.grad
    fix:
      call: clamp_in_place
  - shared: min_above_max
    example:
      setup: x = torch.tensor([-3.5, 2.0, 5.0])
      torch: torch.clamp_(x, 3, 1)
      paddle: x.clamp_(3, 1)
    fix:
      call: clamp_in_place
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_(y, 0, 2)
        y.sum().backward()
        result = x.grad
      paddle: |-
        y = x.clone()
        y.clamp_(0, 2)
        y.sum().backward()
        result = x.grad
    fix:
      call: clamp_in_place
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.clamp_(x[1:3], min=0.25)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].clamp_(min=0.25)
        x.sum().backward()
        result = w.grad
