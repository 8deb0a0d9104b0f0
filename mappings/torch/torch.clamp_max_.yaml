api: torch.clamp_max_
description:
  zh: 把大于 `max` 的元素换成 `max`；结果写回原 Tensor。
  en: Replaces elements above `max` with `max`; the result is written in place.
signature: (input, max)
paddle:
  api: paddle.Tensor.clamp_
  signature: (self, min=None, max=None, name=None)
by_keyword: true
params:
  - torch: input
    paddle: self
    differs: usage
    note:
      zh: 要就地修改的 Tensor；Paddle 的写法是在它上面调用方法 `clamp_`。
      en: The tensor to change in place; in Paddle, call the method `clamp_` on it.
  - torch: max
    paddle: max
    note:
      zh: 上界，比它大的元素被换成它。
      en: The upper bound, which replaces larger elements.
  - paddle: min
    note:
      zh: 下界，比它小的元素被换成它。
      en: The lower bound, which replaces smaller elements.
examples:
  - for: [input]
    title:
      zh: 改用 Tensor 的方法
      en: Using the Tensor method
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = torch.clamp_max_(x, max=0)
    paddle: result = x.clamp_(max=0)
older:
  - paddle:
      api: paddle.Tensor.clip_
caveats:
  - shared: first_bound_only
    if: torch.is_tensor(max) and max.numel() != 1
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: torch.clamp_max_(x, bound)
      paddle: x.clamp_(max=bound)
  - shared: one_bound_float32_limit
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: torch.clamp_max_(x, 0)
      paddle: x.clamp_(max=0)
  - shared: no_bound_gradient
    if: torch.is_tensor(max) and max.requires_grad
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_max_(y, bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(max=bound)
        (y * bound).sum().backward()
        result = bound.grad
    fix:
      call: clamp_in_place
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        y = x.clone()
        torch.clamp_max_(y, 1)
        y.sum().backward()
        result = x.grad
      paddle: |-
        y = x.clone()
        y.clamp_(max=1)
        y.sum().backward()
        result = x.grad
    fix:
      call: clamp_in_place
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([1.1, 1.2, 1.3, 1.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.clamp_max_(x[1:3], 0.5)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].clamp_(max=0.5)
        x.sum().backward()
        result = w.grad
