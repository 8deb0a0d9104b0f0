api: torch.Tensor.clamp_min_
description:
  zh: 把小于 `min` 的元素换成 `min`；结果写回原 Tensor。
  en: Replaces elements below `min` with `min`; the result is written in place.
signature: (min)
paddle:
  api: paddle.Tensor.clamp_
  signature: (min=None, max=None, name=None)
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
prose:
  zh: Paddle 没有 `clamp_min_`，需写成 `x.clamp_(min=min)`。
  en: Paddle has no `clamp_min_`; write `x.clamp_(min=min)`.
examples:
  - title:
      zh: 基本用法
      en: Basic use
    setup: x = torch.tensor([-3.5, 2.0, 5.0])
    torch: result = x.clamp_min_(0)
    paddle: result = x.clamp_(min=0)
  - title:
      zh: 边界是 Tensor
      en: A tensor as the bound
    note:
      zh: 用 `x` 的副本计算，以免写回时覆盖反向传播要用的值。
      en: Compute from a copy of `x`, so that writing back spares the values that the backward pass needs.
    setup: |-
      x = torch.tensor([-3.5, 2.0, 5.0])
      bound = torch.tensor([0.0, 4.0, 3.0])
    torch: result = x.clamp_min_(bound)
    paddle: |-
      old = x.clone()
      result = paddle.assign(old.maximum(bound), x)
older:
  - paddle:
      api: paddle.Tensor.clip_
caveats:
  - shared: first_bound_only
    if: torch.is_tensor(min) and min.numel() != 1
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([0.0, 4.0, 3.0])
      torch: x.clamp_min_(bound)
      paddle: x.clamp_(min=bound)
  - shared: one_bound_float32_limit
    example:
      setup: x = torch.tensor([-math.inf, 2.0, math.inf])
      torch: x.clamp_min_(0)
      paddle: x.clamp_(min=0)
  - shared: in_place_lower_bound_integers
    example:
      setup: x = torch.tensor([-7, 2, 5])
      torch: x.clamp_min_(0)
      paddle: x.clamp_(min=0)
  - shared: no_bound_gradient
    if: torch.is_tensor(min) and min.requires_grad
    example:
      setup: |-
        x = torch.tensor([-3.5, 2.0, 5.0])
        bound = torch.tensor([1.0], requires_grad=True)
      torch: |-
        y = x.clone()
        y.clamp_min_(bound)
        (y * bound).sum().backward()
        result = bound.grad
      paddle: |-
        y = x.clone()
        y.clamp_(min=bound)
        (y * bound).sum().backward()
        result = bound.grad
    fix:
      call: clamp_in_place
  - shared: gradient_at_bound
    example:
      setup: x = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
      torch: |-
        y = x.clone()
        y.clamp_min_(1)
        y.sum().backward()
        result = x.grad
      paddle: |-
        y = x.clone()
        y.clamp_(min=1)
        y.sum().backward()
        result = x.grad
    fix:
      call: clamp_in_place
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, 0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].clamp_min_(0.25)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].clamp_(0.25)
        x.sum().backward()
        result = w.grad
